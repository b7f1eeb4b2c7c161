// Finds where a YAML node stands in its text, and replaces stretches of that text.

import { isMap, isNode, isPair, isScalar, isSeq } from "../vendor.js";

export class Source {
  /** @param {string} text */
  constructor(text) {
    this.text = text;
    this.lineEnd = text.includes("\r\n") ? "\r\n" : "\n";
  }

  /**
   * @param {unknown} node A node or a pair.
   * @returns {number} Where it starts, with its anchor.
   */
  start(node) {
    if (isPair(node)) {
      return this.start(node.key);
    }
    const at = isNode(node) && node.range ? node.range[0] : 0;
    const anchor = isScalar(node) || isMap(node) || isSeq(node) ? node.anchor : "";
    return anchor ? this.text.lastIndexOf(`&${anchor}`, at) : at;
  }

  /**
   * @param {unknown} node A node or a pair.
   * @returns {number} Where its last value ends, before any comment or line end.
   */
  end(node) {
    if (isPair(node)) {
      return this.end(node.value ?? node.key);
    }
    if ((isMap(node) || isSeq(node)) && !node.flow) {
      return this.end(node.items.at(-1));
    }
    return this.text.slice(0, isNode(node) && node.range ? node.range[1] : 0).trimEnd().length;
  }

  /** @param {number} at */
  startOfLine(at) {
    return at === 0 ? 0 : this.text.lastIndexOf("\n", at - 1) + 1;
  }

  /** @param {number} at */
  endOfLine(at) {
    return at + this.text.slice(at).search(/\r?\n|$/);
  }

  /** @param {number} at */
  nextLine(at) {
    return this.text.indexOf("\n", at) + 1 || this.text.length;
  }

  /**
   * @param {number} at
   * @returns {string} Spaces that reach as far into a line.
   */
  indent(at) {
    return " ".repeat(at - this.startOfLine(at));
  }

  /**
   * @param {string[]} lines
   * @param {string} indent
   * @returns {string} The lines, each after a line end.
   */
  below(lines, indent) {
    return lines.map((line) => this.lineEnd + (line && indent + line)).join("");
  }

  /**
   * @param {number} from
   * @param {number} to
   * @param {string} text
   * @returns {string} The whole new text.
   */
  spliced(from, to, text) {
    return this.text.slice(0, from) + text + this.text.slice(to);
  }
}
