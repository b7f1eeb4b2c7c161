// The puzzles that readers bring themselves.

import { book, cellName, digitsOf, gridOf, say } from "./book.js";
import { repeatsIn } from "./clashes.js";
import { solutionsOf } from "./ownsolver.js";
import { keep, parsedJSON, recall } from "./storage.js";

/** @typedef {import("./book.js").Puzzle} Puzzle */

/**
 * @param {number[]} digits Of a 9x9.
 * @returns {number[][]} The pairs of cells that clash.
 */
export function ownClashes(digits) {
  return repeatsIn(digits, book.boards[0].houses.map((house) => house.cells));
}

/**
 * @param {string} givens 81 digits and points.
 * @returns {Puzzle | string} The puzzle, or what is wrong with it.
 */
export function ownPuzzle(givens) {
  const key = `9:${givens}:classic`;
  const inBook = book.puzzles.find((puzzle) => puzzle.key === key);
  if (inBook) return inBook;
  const digits = digitsOf(givens);
  const [clash] = ownClashes(digits);
  if (clash) {
    const [first, second] = clash.map((cell) => cellName(cell, 9));
    return `${say("play.own.none")} ${say("play.own.clash", { digit: digits[clash[0]], first, second })}`;
  }
  const solutions = solutionsOf(digits);
  if (!solutions) return say("play.own.slow");
  if (solutions.length !== 1) return say(solutions.length === 0 ? "play.own.none" : "play.own.many");
  const solution = gridOf(solutions[0]);
  const inNoBook = { number: 0, inBuild: 0, section: 0, board: 0, level: 0, marks: [], outlines: "" };
  return { key, id: givens, givens, solution, ...inNoBook };
}

/**
 * @param {string} key
 * @returns {Puzzle | undefined} Nothing unless the key is that of a sound classic 9x9.
 */
export function ownPuzzleWithKey(key) {
  const givens = /^9:([.1-9]{81}):classic$/.exec(key)?.[1];
  const puzzle = givens && ownPuzzle(givens);
  return typeof puzzle === "object" ? puzzle : undefined;
}

/** @returns {string[]} The keys of the reader's own puzzles, oldest first. All our pages on one site share them. */
export function ownKeys() {
  const keys = parsedJSON(recall("own"));
  return Array.isArray(keys) ? keys.filter((key) => typeof key === "string") : [];
}

/** @param {Puzzle} puzzle It is added unless it is the book's, or is there already. */
export function addOwnPuzzle({ key, number }) {
  const keys = ownKeys();
  if (number === 0 && !keys.includes(key)) keep("own", JSON.stringify([...keys, key]));
}
