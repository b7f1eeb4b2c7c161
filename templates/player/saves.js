// Turns a reader's progress into a saved game and back. docs/files.md describes the format.

import { digitsOf, gridOf } from "./book.js";
import { Progress } from "./progress.js";
import { keep, parsedJSON, recall } from "./storage.js";

/**
 * @typedef {import("./book.js").Puzzle} Puzzle
 * @typedef {import("./progress.js").Change} Change
 * @typedef {import("./progress.js").Position} Position
 * @typedef {"new" | "begun" | "solved" | "answered"} PuzzleState
 */

export const SAVE_VERSION = 1;

/**
 * @param {unknown} value
 * @param {number} limit
 * @returns {boolean} Whether it is a whole number from 0 up to less than the limit.
 */
function isIndex(value, limit) {
  return typeof value === "number" && Number.isInteger(value) && value >= 0 && value < limit;
}

/**
 * @param {unknown} seconds
 * @returns {boolean}
 */
function isTime(seconds) {
  return typeof seconds === "number" && Number.isFinite(seconds) && seconds >= 0;
}

/**
 * @param {any} saved
 * @param {number[]} givens
 * @param {number} size
 * @returns {Position | null} Null if it is no position of this puzzle.
 */
function readPosition(saved, givens, size) {
  if (typeof saved?.grid !== "string" || typeof saved.shown !== "boolean" || !Array.isArray(saved.marks)) return null;
  const { marks, shown } = saved;
  const digits = digitsOf(saved.grid);
  const fits = (/** @type {number} */ given, /** @type {number} */ cell) =>
    (given === 0 ? isIndex(digits[cell], size + 1) : digits[cell] === given) && isIndex(marks[cell], 2 ** size);
  const isWhole = digits.length === givens.length && marks.length === givens.length;
  return isWhole && givens.every(fits) ? { digits, marks, shown } : null;
}

/**
 * @param {any} saved
 * @param {number[]} givens
 * @param {number} size
 * @returns {Change[]} None if any is damaged, since each builds on the one before.
 */
function readChanges(saved, givens, size) {
  const isCell = (/** @type {any} */ cell) =>
    Array.isArray(cell) && isIndex(cell[0], givens.length) && isIndex(cell[2], 2 ** size) &&
    (givens[cell[0]] === 0 ? isIndex(cell[1], size + 1) : cell[1] === givens[cell[0]]);
  const isChange = (/** @type {any} */ change) =>
    Array.isArray(change?.cells) && change.cells.every(isCell) &&
    typeof (change.shown ?? false) === "boolean" && isTime(change.seconds ?? 0);
  return Array.isArray(saved) && saved.every(isChange) ? saved : [];
}

/**
 * A key starts with the size and the givens, so a save can be checked without its book.
 * @param {string} key
 * @param {any} save
 * @returns {Progress | null} Null if it is damaged.
 */
export function readSave(key, save) {
  const [sizeText, grid] = key.split(":");
  if (!grid || save?.version !== SAVE_VERSION || !isTime(save.seconds)) return null;
  const size = Number(sizeText);
  const givens = digitsOf(grid);
  const position = readPosition(save, givens, size);
  if (!position) return null;

  const progress = Object.assign(new Progress(givens), position);
  progress.seconds = save.seconds;
  progress.revision = isIndex(save.revision, Infinity) ? save.revision : 0;
  progress.past = readChanges(save.past, givens, size);
  progress.future = readChanges(save.future, givens, size);
  const before = readPosition(save.before, givens, size);
  if (before && progress.past.length === 0) progress.past = [progress.changeTo(before)];
  return progress;
}

/**
 * @param {Progress} progress
 * @returns {object}
 */
export function saveOf({ digits, marks, shown, seconds, revision, past, future }) {
  return { version: SAVE_VERSION, grid: gridOf(digits), marks, shown, seconds, revision, past, future };
}

/**
 * A damaged game is set aside under another key, so that the next move does not overwrite it.
 * @param {string} key
 * @returns {Progress | null} Null if there is none that can be read.
 */
export function storedProgress(key) {
  const text = recall(key);
  const progress = readSave(key, parsedJSON(text));
  if (!progress && text !== null) keep(`damaged:${key}`, text);
  return progress;
}

/**
 * @param {string} key
 * @param {Progress} progress
 */
export function storeProgress(key, progress) {
  keep(key, JSON.stringify(saveOf(progress)));
}

/**
 * @param {Puzzle} puzzle
 * @returns {PuzzleState}
 */
export function stateOf({ key, solution }) {
  const progress = storedProgress(key);
  if (!progress?.isBegun()) return "new";
  if (gridOf(progress.digits) !== solution) return "begun";
  return progress.shown ? "answered" : "solved";
}
