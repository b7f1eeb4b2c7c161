// Keeps games in the browser's storage and in files. docs/files.md describes the format.

import { digitsOf, gridOf } from "./book.js";

/**
 * @typedef {import("./game.js").Game} Game
 *
 * @typedef {object} Save
 * @property {number} version
 * @property {string} grid The givens and the entries.
 * @property {number[]} marks
 * @property {number} seconds
 * @property {boolean} shown
 * @property {{grid: string, marks: number[], shown: boolean}} [before]
 *   Where undo leads, so that no one move loses a game.
 */

const VERSION = 1;
const FILE_FORMAT = "sudokubook-games";
export const PREFIX = "sudokubook:";

/** Stands in for storage that is refused or full. @type {Map<string, string>} */
const memory = new Map();

/**
 * @param {string} key
 * @returns {string | null}
 */
export function recall(key) {
  try {
    return memory.get(key) ?? localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {string} text
 * @returns {boolean} Whether it will outlast the page.
 */
export function keep(key, text) {
  try {
    localStorage.setItem(PREFIX + key, text);
    memory.delete(key);
    return true;
  } catch {
    memory.set(key, text);
    return false;
  }
}

/**
 * @param {string | null} text
 * @returns {any} Null for what is not JSON.
 */
function parsed(text) {
  try {
    return JSON.parse(text ?? "null");
  } catch {
    return null;
  }
}

/**
 * A key starts with the size and the givens, so a save can be checked without its book.
 * @param {string} key
 * @param {any} save
 * @returns {save is Save}
 */
function isSound(key, save) {
  const [size, grid = ""] = key.split(":");
  const givens = digitsOf(grid);
  return (
    save?.version === VERSION &&
    typeof save.shown === "boolean" &&
    Number.isFinite(save.seconds) &&
    save.seconds >= 0 &&
    typeof save.grid === "string" &&
    grid !== "" &&
    save.grid.length === grid.length &&
    digitsOf(save.grid).every((digit, cell) =>
      givens[cell] === 0 ? digit >= 0 && digit <= Number(size) : digit === givens[cell],
    ) &&
    Array.isArray(save.marks) &&
    save.marks.length === grid.length &&
    save.marks.every((/** @type {any} */ marks) => Number.isInteger(marks) && marks >= 0 && marks < 2 ** Number(size))
  );
}

/**
 * @param {string} key
 * @returns {Save | null}
 */
export function saveOf(key) {
  const save = parsed(recall(key));
  return isSound(key, save) ? save : null;
}

/**
 * @param {Game} game
 * @returns {boolean} Whether it will outlast the page.
 */
export function store({ puzzle, position, past, seconds }) {
  const [now, before] = [position, ...past.slice(-1)].map(({ digits, marks, shown }) => ({
    grid: gridOf(digits),
    marks,
    shown,
  }));
  /** @type {Save} */
  const save = { version: VERSION, ...now, seconds: Math.floor(seconds), before };
  return keep(puzzle.key, JSON.stringify(save));
}

/**
 * Takes up a game where it was left. A damaged save is set aside, not overwritten.
 * @param {Game} game
 * @returns {boolean} False if the save was damaged.
 */
export function restore(game) {
  const { key } = game.puzzle;
  const [text, save] = [recall(key), saveOf(key)];
  if (save) {
    game.moveTo({ digits: digitsOf(save.grid), marks: save.marks, shown: save.shown });
    game.seconds = save.seconds;
  } else if (text !== null) {
    keep(`damaged:${key}`, text);
  }
  return save !== null || text === null;
}

/**
 * @param {string} key
 * @returns {import("./game.js").Position[]} The position before the saved one, if that is known.
 */
export function savedPast(key) {
  const save = saveOf(key);
  const before = save?.before && { ...save, ...save.before };
  return isSound(key, before) ? [{ digits: digitsOf(before.grid), marks: before.marks, shown: before.shown }] : [];
}

/**
 * @param {string[]} keys
 * @param {string} current The key of the puzzle that is open.
 * @returns {string}
 */
export function exportGames(keys, current) {
  const games = Object.fromEntries([...keys, current].map((key) => [key, saveOf(key)]).filter(([, save]) => save));
  return JSON.stringify({ format: FILE_FORMAT, version: VERSION, current, games });
}

/**
 * Stores all the games of a file, or none.
 * @param {string} text
 * @returns {string | null} The key of the puzzle that was open; null if the file was refused.
 */
export function importGames(text) {
  const file = parsed(text);
  if (file?.format !== FILE_FORMAT || file.version !== VERSION || typeof file.current !== "string") return null;
  const games = Object.entries(file.games ?? {});
  if (games.length === 0 || !games.every(([key, save]) => isSound(key, save))) return null;
  for (const [key, save] of games) keep(key, JSON.stringify(save));
  return file.current;
}
