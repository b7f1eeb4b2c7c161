// The data that sudokubook wrote into the page, and the words to show it with.

/**
 * @typedef {object} Board The cells and houses of a kind of puzzle.
 * @property {number} size How many digits there are.
 * @property {number} width Cells along a side of the whole figure.
 * @property {{kind: string, cells: number[]}[]} houses
 * @property {string} thin Path data of the cells' lines, a unit to a cell.
 * @property {string} thick The same for boxes and regions.
 *
 * @typedef {object} Section
 * @property {string} title
 * @property {string} kind
 * @property {string} rules
 * @property {string[]} labels What is typed and shown for each digit.
 * @property {boolean} shapes
 *
 * @typedef {object} Puzzle
 * @property {string} key Names the puzzle itself, in whatever book it stands.
 * @property {number} number 0 for the player's own.
 * @property {number} section
 * @property {number} board
 * @property {number} level
 * @property {string} givens
 * @property {string} solution
 * @property {{sum: number, cells: number[]}[] | null} cages
 * @property {string} outlines Path data of the cages.
 * @property {number[]} hints Four numbers for each digit that the steps place: its cell,
 *   the phrases that say where and how, and the area to look at.
 *
 * @typedef {object} Book
 * @property {Record<string, string>} words
 * @property {string[]} levels
 * @property {{path: string, hollow: boolean}[]} shapes
 * @property {Board[]} boards The first is the classic 9x9.
 * @property {Section[]} sections The first is for the player's own puzzles.
 * @property {string[]} phrases
 * @property {number[][]} areas
 * @property {Puzzle[]} puzzles
 */

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} kind
 * @returns {T}
 */
export function element(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page lacks #${id}`);
  return found;
}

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
