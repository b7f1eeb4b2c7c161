// Writes values as YAML, in the style of the examples, and so that the core reads back just the same text.

import { isKeys, pattern, shortKey } from "./specvalues.js";

/** @typedef {import("./specvalues.js").Value} Value */

const PLAIN_IN_BRACKETS = /^[\p{L}\p{N}][\p{L}\p{N}\p{M} ._+/'’!()&%-]*(?<! )$/u;
const PLAIN = /^[\p{L}\p{N}][\p{L}\p{N}\p{M} ._+/'’!()&%,?，。-]*(?<! )$/u;
const UNPRINTABLE = /[\p{Cc}\u2028\u2029\ufeff\ufffe\uffff]/gu;

/** The lists that are written as their item, if they have just one. */
const ITEM_ALONE = ["editions.name_column", "output"];

/** @param {string} text */
const isOneLine = (text) => text.search(UNPRINTABLE) < 0;

/** @param {string} char */
const escaped = (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`;

/**
 * @param {string} text
 * @param {boolean} isInBrackets
 * @param {string} [quoting] That of the text which it replaces.
 */
export function printText(text, isInBrackets, quoting = "PLAIN") {
  if (quoting === "QUOTE_SINGLE" && isOneLine(text)) {
    return `'${text.replaceAll("'", "''")}'`;
  }
  const isPlain = (isInBrackets ? PLAIN_IN_BRACKETS : PLAIN).test(text) && text.toLowerCase() !== "null";
  return isPlain && quoting !== "QUOTE_DOUBLE" ? text : JSON.stringify(text).replace(UNPRINTABLE, escaped);
}

/**
 * @param {Value} value
 * @param {string[]} path
 * @returns {Value} Its short form, if it has one.
 */
export function shortForm(value, path) {
  if (Array.isArray(value) && value.length === 1 && ITEM_ALONE.includes(pattern(path))) {
    return shortForm(value[0], [...path, "0"]);
  }
  const short = shortKey(path);
  const isShort = short && isKeys(value) && Object.keys(value).length === 1 && typeof value[short] === "string";
  return isShort ? value[short] : value;
}

/**
 * @param {Value} long
 * @param {string[]} path
 * @param {boolean} isInBrackets
 * @returns {string} One line.
 */
export function printLine(long, path, isInBrackets) {
  const value = shortForm(long, path);
  if (typeof value === "string") {
    return printText(value, isInBrackets);
  }
  if (Array.isArray(value)) {
    return `[${value.map((item, at) => printLine(item, [...path, String(at)], true)).join(", ")}]`;
  }
  const inside = Array.isArray(long) ? [...path, "0"] : path;
  const pairs = Object.entries(value).map(([name, inner]) => {
    return `${printText(name, true)}: ${printLine(inner, [...inside, name], true)}`;
  });
  return `{${pairs.join(", ")}}`;
}

/** @param {string} text */
function fitsBlock(text) {
  const lines = text.replace(/\n$/, "").split("\n");
  const hasTextAtBothEnds = /^\S/.test(text) && /\S\n?$/.test(text);
  return text.includes("\n") && hasTextAtBothEnds && lines.every(isOneLine);
}

/**
 * @param {Value} long
 * @param {string[]} path
 * @returns {string[]} What follows a key's colon, outside brackets: the rest of its line, and any lines below it,
 *   which are still to be indented as far as the key.
 */
export function printBlock(long, path) {
  const value = shortForm(long, path);
  if (typeof value === "string" && fitsBlock(value)) {
    const lines = value.replace(/\n$/, "").split("\n");
    return [value.endsWith("\n") ? " |" : " |-", ...lines.map((line) => line && `  ${line}`)];
  }
  if (Array.isArray(value) && value.length > 0 && ["puzzles", "output"].includes(pattern(path))) {
    return ["", ...value.map((item, at) => `  - ${printLine(item, [...path, String(at)], false)}`)];
  }
  const isNested = isKeys(value) && !Array.isArray(long) && Object.values(value).some(isKeys);
  if (isNested || (isKeys(value) && pattern(path) === "cover")) {
    const lines = Object.entries(value).flatMap(([name, inner]) => printPair(name, inner, path));
    return lines.length > 0 ? ["", ...lines.map((line) => line && `  ${line}`)] : [" {}"];
  }
  return [` ${printLine(long, path, false)}`];
}

/**
 * @param {string} name
 * @param {Value} value
 * @param {string[]} path Of its map.
 * @returns {string[]} Lines.
 */
export function printPair(name, value, path) {
  const [rest, ...below] = printBlock(value, [...path, name]);
  return [`${printText(name, true)}:${rest}`, ...below];
}
