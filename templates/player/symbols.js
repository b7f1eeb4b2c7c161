// What stands for a digit, on the screen and for a screen reader.

import { book } from "./book.js";
import { make } from "./dom.js";

/** @typedef {import("./book.js").Section} Section */

/**
 * @param {Section} section
 * @param {number} digit
 * @returns {string}
 */
export function spokenSymbol(section, digit) {
  if (section.shapes) return book.shapes[digit - 1].name;
  return section.listed[digit - 1]?.name ?? section.labels[digit - 1];
}

/**
 * @param {Section} section
 * @returns {boolean} Whether its symbols are typed by their numbers.
 */
export function isTypedByNumber(section) {
  return section.shapes || section.listed.length > 0;
}

/**
 * @param {string} text
 * @returns {number} About how many digits are as wide.
 */
function widthOf(text) {
  const wide = text.match(/[MWmw%@\p{Script=Han}\p{Script=Hangul}\u3040-\u30ff]/gu) ?? [];
  return [...text].length + 0.7 * wide.length;
}

/**
 * @param {Section} section
 * @param {number} digit
 * @returns {Node} One of the section's pictures or texts.
 */
function listedSymbol(section, digit) {
  const { name, picture } = section.listed[digit - 1];
  if (picture === undefined) {
    // All texts have one size, at which the longest fits.
    const lengths = section.listed.map((symbol) => (symbol.picture === undefined ? widthOf(symbol.name) : 1));
    return make("span", { class: "short-text", dir: "auto", style: `--length: ${Math.max(...lengths)}` }, name);
  }
  const source = book.pictures[picture];
  if ("url" in source) return make("img", { class: "picture", src: source.url, alt: name, draggable: "false" });
  const attributes = { viewBox: "0 0 1000 1000", class: "picture", role: "img", "aria-label": name };
  return make("svg", attributes, ...source.layers.map((layer) => make("path", layer)));
}

/**
 * @param {Section} section
 * @param {number} digit
 * @returns {Node | string}
 */
export function symbolOf(section, digit) {
  if (section.listed.length > 0) return listedSymbol(section, digit);
  if (!section.shapes) return section.labels[digit - 1];
  const { path, hollow } = book.shapes[digit - 1];
  const attributes = {
    viewBox: "-1 -1 2 2",
    class: hollow ? "shape hollow" : "shape",
    role: "img",
    "aria-label": spokenSymbol(section, digit),
  };
  return make("svg", attributes, make("path", { d: path }));
}
