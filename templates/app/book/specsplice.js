// Brings a spec's text one step nearer to the values that it should have. A step replaces as few characters as it
// can, since the YAML library would lay out the whole file afresh.

import { isMap, isScalar, isSeq } from "../vendor.js";
import { printBlock, printLine, printPair, printText, shortForm } from "./specprint.js";
import { Source } from "./specsource.js";
import { child, isKeys, isListAt, longForm, nameOf, plainName, same, written } from "./specvalues.js";

/** @typedef {import("./specvalues.js").Value} Value */
/** @typedef {import("./specvalues.js").Keys} Keys */
/** @typedef {import("yaml").YAMLMap} YamlMap */
/** @typedef {import("yaml").YAMLSeq} YamlList */

/**
 * @typedef {object} Place
 * @property {unknown} node
 * @property {string[]} path
 * @property {boolean} isInBrackets
 * @property {import("yaml").Pair} [pair] Whose value the node is.
 */

export class Splicer extends Source {
  /**
   * @param {string} text
   * @param {import("./specvalues.js").Document} doc
   */
  constructor(text, doc) {
    super(text);
    this.doc = doc;
  }

  /**
   * @param {Keys} wanted
   * @returns {string} The text after one step.
   */
  towards(wanted) {
    if (isMap(this.doc.contents)) {
      return this.#change({ node: this.doc.contents, path: [], isInBrackets: false }, wanted);
    }
    const lines = Object.entries(wanted).flatMap(([name, value]) => printPair(name, value, []));
    const gap = this.text === "" || this.text.endsWith("\n") ? "" : this.lineEnd;
    return this.text + gap + lines.join(this.lineEnd) + this.lineEnd;
  }

  /**
   * @param {Place} place
   * @param {Value} wanted
   * @returns {string}
   */
  #change(place, wanted) {
    const { node, path } = place;
    if (isMap(node) && isListAt(path) && Array.isArray(wanted) && wanted.length === 1 && isKeys(wanted[0])) {
      return this.#changeMap({ ...place, path: [...path, "0"] }, node, wanted[0]);
    }
    if (isMap(node) && isListAt(path) && !node.flow && Array.isArray(wanted) && wanted.length > 1) {
      return this.#makeFirstItem(node);
    }
    if (isMap(node) && isKeys(wanted)) {
      return this.#changeMap(place, node, wanted);
    }
    if (isSeq(node) && Array.isArray(wanted) && node.items.length > 0 && wanted.length > 0) {
      return this.#changeList(place, node, wanted);
    }
    return this.#replace(place, wanted);
  }

  /**
   * @param {Place} place
   * @param {Value} wanted
   */
  #replace({ node, path, pair, isInBrackets }, wanted) {
    const isOneItem = isScalar(node) && Array.isArray(wanted) && wanted.length === 1 && isListAt(path);
    const short = isOneItem && typeof wanted[0] === "string" ? wanted[0] : shortForm(wanted, path);
    const isInline = isScalar(node) && !node.type?.startsWith("BLOCK") && node.range?.[0] !== node.range?.[1];
    if (isInline && typeof short === "string" && !short.includes("\n")) {
      return this.spliced(node.range?.[0] ?? 0, this.end(node), printText(short, isInBrackets, node.type));
    }
    if (!pair) {
      const isEmpty = this.end(node) <= this.start(node);
      const line = printLine(wanted, path, isInBrackets);
      return this.spliced(isEmpty ? this.end(node) : this.start(node), this.end(node), isEmpty ? ` ${line}` : line);
    }
    const from = this.end(pair.key);
    const to = this.end(pair);
    if (isInBrackets) {
      return this.spliced(from, to, `: ${printLine(wanted, path, true)}`);
    }
    const [rest, ...lines] = printBlock(wanted, path);
    const comment = this.text.slice(to, this.endOfLine(to));
    const below = this.below(lines, this.indent(this.start(pair)));
    return this.spliced(from, this.endOfLine(to), `:${rest}${comment}${below}`);
  }

  /**
   * Puts a dash before a map that has stood in place of a list.
   * @param {YamlMap} map
   */
  #makeFirstItem(map) {
    const from = this.start(map.items[0]);
    const to = this.end(map);
    return this.spliced(from, to, `- ${this.text.slice(from, to).replace(/\n(?=.)/g, "\n  ")}`);
  }

  /**
   * Keys are removed last, so that the map is never empty on the way.
   * @param {Place} place
   * @param {YamlMap} map
   * @param {Keys} wanted
   * @returns {string}
   */
  #changeMap(place, map, wanted) {
    const { path } = place;
    const current = longForm(written(this.doc, map), path);
    const names = [...Object.keys(wanted), ...Object.keys(current)];
    const name = names.find((known) => !same(child(current, known), child(wanted, known))) ?? "";
    const value = child(wanted, name);
    const pair = map.items.find((item) => plainName(nameOf(item.key)) === plainName(name));
    if (value !== undefined && pair) {
      return this.#change({ node: pair.value, path: [...path, name], pair, isInBrackets: Boolean(map.flow) }, value);
    }
    if (value !== undefined && map.items.length > 0) {
      return this.#addPair(map, name, value, path);
    }
    const staysMap = map.items.length > 1 || (path.length === 0 && !map.flow);
    return pair && staysMap ? this.#removePair(map, pair) : this.#replace(place, wanted);
  }

  /**
   * @param {YamlMap} map
   * @param {string} name
   * @param {Value} value
   * @param {string[]} path Of the map.
   */
  #addPair(map, name, value, path) {
    const end = this.end(map.items.at(-1));
    if (map.flow) {
      return this.spliced(end, end, `, ${printText(name, true)}: ${printLine(value, [...path, name], true)}`);
    }
    const at = this.endOfLine(end);
    return this.spliced(at, at, this.below(printPair(name, value, path), this.indent(this.start(map.items[0]))));
  }

  /**
   * @param {YamlMap} map
   * @param {import("yaml").Pair} pair
   */
  #removePair(map, pair) {
    const at = map.items.indexOf(pair);
    const from = this.start(pair);
    const startsLine = this.text.slice(this.startOfLine(from), from).trim() === "";
    if (!map.flow && startsLine) {
      return this.spliced(this.startOfLine(from), this.nextLine(this.end(pair)), "");
    }
    if (at + 1 < map.items.length) {
      return this.spliced(from, this.start(map.items[at + 1]), "");
    }
    return this.spliced(this.end(map.items[at - 1]), this.end(pair), "");
  }

  /**
   * An item that stays, or only moves, keeps its text.
   * @param {Place} place
   * @param {YamlList} list
   * @param {Value[]} wanted
   * @returns {string}
   */
  #changeList({ path }, list, wanted) {
    const isInBrackets = Boolean(list.flow);
    const current = list.items.map((item, at) => longForm(written(this.doc, item), [...path, String(at)]));
    const first = wanted.findIndex((item, at) => !same(item, current[at]));
    const hasMoved = current.some((item, at) => same(item, wanted[first]) && !same(item, wanted[at]));
    if (current.length === wanted.length && !hasMoved) {
      return this.#change({ node: list.items[first], path: [...path, String(first)], isInBrackets }, wanted[first]);
    }
    const spans = isInBrackets ? list.items.map((item) => [this.start(item), this.end(item)]) : this.#itemLines(list);
    const dash = isInBrackets ? "" : `${this.indent(list.range?.[0] ?? 0)}- `;
    /** @type {(Value | undefined)[]} */
    const unused = [...current];
    const items = wanted.map((item, at) => {
      const old = unused.findIndex((known) => same(known, item));
      if (old < 0) {
        return dash + printLine(item, [...path, String(at)], isInBrackets);
      }
      unused[old] = undefined;
      return this.text.slice(spans[old][0], spans[old][1]);
    });
    const gaps = spans.slice(1).map(([from], at) => this.text.slice(spans[at][1], from));
    const usualGap = isInBrackets ? ", " : this.lineEnd;
    const joined = items.map((item, at) => (at === 0 ? item : (gaps[at - 1] ?? usualGap) + item)).join("");
    return this.spliced(spans[0][0], spans[spans.length - 1][1], joined);
  }

  /**
   * @param {YamlList} list One with dashes.
   * @returns {number[][]} Where each item's lines start and end, with the comments above it.
   */
  #itemLines(list) {
    let from = this.startOfLine(list.range?.[0] ?? 0);
    while (from > 0 && /^\s*#/.test(this.text.slice(this.startOfLine(from - 1), from))) {
      from = this.startOfLine(from - 1);
    }
    return list.items.map((item) => {
      const span = [from, this.endOfLine(this.end(item))];
      const blankLines = /^\s*\n/.exec(this.text.slice(span[1]));
      from = span[1] + (blankLines?.[0].length ?? 0);
      return span;
    });
  }
}
