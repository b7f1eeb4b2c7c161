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
  return section.shapes ? book.shapes[digit - 1].name : section.labels[digit - 1];
}

/**
 * @param {Section} section
 * @param {number} digit
 * @returns {Node | string}
 */
export function symbolOf(section, digit) {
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
