// Finds the puzzle that the page's address names, and gives each puzzle an address.

import { book } from "./book.js";
import { ownKeys, ownPuzzleWithKey } from "./own.js";
import { readOwnText } from "./owntext.js";
import { keep, recall } from "./storage.js";

/** @typedef {import("./book.js").Puzzle} Puzzle */

/** A rebuild can change every puzzle of a page, so the first of these goes by the page's place. */
const LAST_OPENED = [`last:${location.pathname}`, `last:${book.puzzles[0].key}`];

/**
 * @param {string} key
 * @returns {Puzzle | undefined} The book's puzzle, or else a classic 9x9 as the reader's own.
 */
export function puzzleWithKey(key) {
  return book.puzzles.find((puzzle) => puzzle.key === key) ?? ownPuzzleWithKey(key);
}

/**
 * A printed code counts through the whole build, and the print of a paper or a worksheet counts from 1.
 * @param {number} number
 * @returns {Puzzle[]}
 */
function puzzlesNumbered(number) {
  const inBuild = book.puzzles.filter((puzzle) => puzzle.inBuild === number);
  if (inBuild.length > 0) return inBuild;
  // Where a build starts at another date, an issue's numbers move by whole issues.
  const printed = book.oneIssue ? ((number - 1) % book.puzzles.length) + 1 : number;
  return book.puzzles.filter((puzzle) => puzzle.number === printed);
}

/**
 * @param {string} name An ID, a number, a key or the givens. An ID after a tilde decides, whatever stands before it.
 * @returns {Puzzle[]} All that it fits.
 */
export function puzzlesNamed(name) {
  const id = name.slice(name.lastIndexOf("~") + 1);
  const byID = book.puzzles.filter((puzzle) => puzzle.id === id || puzzle.key === name);
  if (byID.length > 0 || id !== name) return byID.slice(0, 1);
  if (/^\d{1,6}$/.test(name)) return puzzlesNumbered(Number(name));
  const byGivens = book.puzzles.filter((puzzle) => puzzle.givens === name);
  if (byGivens.length > 0) return byGivens;
  const own = ownPuzzleWithKey(name) ?? ownPuzzleWithKey(`9:${readOwnText(name).givens}:classic`);
  return own ? [own] : [];
}

/** @returns {string} What stands after the # of the address. */
export function addressedName() {
  const name = location.hash.slice(1);
  try {
    return decodeURIComponent(name);
  } catch {
    return name;
  }
}

/**
 * An entry of the browser's history remembers its puzzle, so a reload finds that again after the numbers have moved.
 * @returns {Puzzle[]} All that the address fits.
 */
export function addressedPuzzles() {
  const { state } = history;
  if (state?.hash !== location.hash) return puzzlesNamed(addressedName());
  const remembered = puzzleWithKey(state.key);
  return remembered ? [remembered] : [];
}

/** @returns {Puzzle | undefined} */
export function lastOpened() {
  const isHere = (/** @type {string} */ key) =>
    book.puzzles.some((puzzle) => puzzle.key === key) || ownKeys().includes(key);
  const [atThisPlace, ofThisBook] = LAST_OPENED.map((name) => recall(name) ?? "");
  return puzzleWithKey(isHere(atThisPlace) ? atThisPlace : ofThisBook);
}

/**
 * @param {Puzzle} puzzle The one that is now open.
 * @param {boolean} isStep Back is to return to the one before.
 */
export function setAddress(puzzle, isStep) {
  for (const name of LAST_OPENED) keep(name, puzzle.key);
  const byNumber = puzzle.number > 0 ? puzzlesNumbered(puzzle.number) : [];
  const hash = `#${byNumber.length === 1 && byNumber[0] === puzzle ? puzzle.number : puzzle.id}`;
  try {
    history[isStep ? "pushState" : "replaceState"]({ key: puzzle.key, hash }, "", hash);
  } catch {
    // A sandboxed frame has no address of its own.
  }
}
