// The data that sudokubook wrote into the page, and the words to show it with.

import { element } from "./dom.js";

/**
 * @typedef {object} Board The cells and houses of a kind of puzzle.
 * @property {number} size How many digits there are.
 * @property {number} width Cells along a side of the whole figure.
 * @property {{kind: string, number: number, cells: number[]}[]} houses
 * @property {number[]} corners The top left cell of each grid of the figure.
 * @property {import("./constraints.js").PairRule[]} pairRules
 *
 * @typedef {object} Section
 * @property {string} edition A date or a name, where the page has several editions.
 * @property {string} title
 * @property {string} kind
 * @property {string} rules
 * @property {string[]} labels What is typed for each digit, and shown unless there are shapes or a list.
 * @property {boolean} shapes
 * @property {{name: string, picture?: number}[]} listed Its pictures and texts, if it has any. A text is its name.
 *
 * @typedef {object} Puzzle
 * @property {string} key Names the puzzle itself, in whatever book it stands.
 * @property {string} id Names it in links.
 * @property {number} number As it is printed; 0 for the reader's own.
 * @property {number} inBuild Its number among the puzzles of all editions, which links may have.
 * @property {number} section
 * @property {number} board
 * @property {number} level
 * @property {string} givens
 * @property {string} solution It is empty for a prize puzzle.
 * @property {string[]} [letters] Of the word that it hides. They take the place of its section's labels.
 * @property {string} [rules] They name those letters.
 * @property {number[] | null} [word] The cells that spell it.
 * @property {number[]} [prize] The cells to send in.
 * @property {import("./constraints.js").PackedMark[]} marks Its cages and marks.
 * @property {string} outlines Path data of a killer's cages.
 *
 * @typedef {object} Book
 * @property {Record<string, string>} words
 * @property {Record<string, string>} techniques Their names in the book's language.
 * @property {string[]} levels
 * @property {number[]} scale The levels that a level's mark counts.
 * @property {string} mark Its figure: dots, stars or bars.
 * @property {{path: string, hollow: boolean, name: string}[]} shapes
 * @property {({url: string} | {layers: {d: string, fill: string}[]})[]} pictures A user's files, or built-in outlines.
 * @property {Board[]} boards The first is the classic 9x9.
 * @property {Section[]} sections The first is for the reader's own puzzles.
 * @property {boolean} oneIssue The page holds the puzzles of one date.
 * @property {Puzzle[]} puzzles
 */

/** @type {Book} */
export const book = JSON.parse(element("book", HTMLScriptElement).text);

/**
 * @param {string} key
 * @param {Record<string, string | number>} [values]
 * @returns {string}
 */
export function say(key, values = {}) {
  return book.words[key].replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/**
 * @param {string[]} items
 * @returns {string} With the language's commas between them.
 */
export function listed(items) {
  return items.join(say("play.comma"));
}

/**
 * @param {string} text
 * @returns {string} With 0 to 9 for the digits that Japanese, Arabic and Persian keyboards type.
 */
export function withPlainDigits(text) {
  // Both Arabic sets of digits start at a multiple of 16.
  return text.normalize("NFKC").replace(/[\u0660-\u0669\u06f0-\u06f9]/g, (digit) => `${digit.charCodeAt(0) % 16}`);
}

const SYMBOLS = ".123456789ABCDEFGHIJKLMNOP";

/**
 * @param {string} grid
 * @returns {number[]} A digit for each cell; 0 for a blank, and -1 where there is no cell.
 */
export function digitsOf(grid) {
  return [...grid].map((symbol) => SYMBOLS.indexOf(symbol));
}

/**
 * @param {number[]} digits
 * @returns {string}
 */
export function gridOf(digits) {
  return digits.map((digit) => SYMBOLS[digit] ?? "-").join("");
}

/**
 * @param {number} cell
 * @param {number} width Of its grid.
 * @param {string} [phrase]
 * @returns {string}
 */
export function cellName(cell, width, phrase = "hints.cell") {
  return say(phrase, { row: Math.floor(cell / width) + 1, column: (cell % width) + 1 });
}
