// Carries games to another browser in a file, and merges them with those that are there.

import { book, digitsOf } from "./book.js";
import { addOwnPuzzle, ownKeys, ownPuzzleWithKey } from "./own.js";
import { SAVE_VERSION, readSave, saveOf, storeProgress, storedProgress } from "./saves.js";
import { Progress } from "./progress.js";
import { parsedJSON } from "./storage.js";

const FILE_FORMAT = "sudokubook-games";

/**
 * @param {string} current The key of the puzzle that is open.
 * @returns {string | null} Null if there is nothing to save.
 */
export function exportGames(current) {
  const own = ownKeys();
  /** @type {Record<string, object>} */
  const games = {};
  for (const key of [...book.puzzles.map((puzzle) => puzzle.key), ...own]) {
    const progress = storedProgress(key);
    if (progress?.isTouched()) games[key] = saveOf(progress);
  }
  if (Object.keys(games).length + own.length === 0) return null;
  return JSON.stringify({ format: FILE_FORMAT, version: SAVE_VERSION, current, games, own });
}

/**
 * @param {Progress} progress
 * @param {number[] | undefined} solution Of a puzzle that this page knows.
 * @returns {number[]} Its right entries, all its entries and its cells with pencil marks; the first counts most.
 */
function extentOf(progress, solution) {
  const { digits, marks } = progress.ownWork();
  return [
    digits.filter((digit, cell) => digit > 0 && digit === (solution?.[cell] ?? digit)).length,
    digits.filter((digit) => digit > 0).length,
    marks.filter((mark) => mark > 0).length,
  ];
}

/**
 * @param {Progress} ours
 * @param {Progress} theirs
 * @param {number[] | undefined} solution
 * @returns {Progress | null} What to store, or null to leave ours as it is.
 */
function merged(ours, theirs, solution) {
  if (!ours.isTouched()) {
    theirs.revision += ours.revision;
    return theirs;
  }
  const ourExtent = extentOf(ours, solution);
  const lead = extentOf(theirs, solution).map((count, i) => count - ourExtent[i]).find((more) => more !== 0) ?? 0;
  if (lead <= 0) return null;
  // Their game is added as a move, so that Undo still leads to ours.
  ours.moveTo(theirs.ownWork(), theirs.seconds);
  ours.moveTo(theirs.position());
  return ours;
}

/**
 * @param {unknown} list
 * @returns {string[]}
 */
function stringsIn(list) {
  return Array.isArray(list) ? list.filter((item) => typeof item === "string") : [];
}

/**
 * Takes each game of a file that is further along than the one here. A damaged file changes nothing.
 * @param {string} text
 * @returns {{current: string, taken: number, kept: number} | null} Null if the file was refused.
 */
export function importGames(text) {
  const file = parsedJSON(text);
  if (file?.format !== FILE_FORMAT || file.version !== SAVE_VERSION || typeof file.current !== "string") return null;
  /** @type {Map<string, Progress>} */
  const games = new Map();
  for (const [key, save] of Object.entries(file.games ?? {})) {
    const progress = readSave(key, save);
    if (!progress) return null;
    games.set(key, progress);
  }
  const own = stringsIn(file.own).flatMap((key) => ownPuzzleWithKey(key) ?? []);
  if (games.size + own.length === 0) return null;

  own.forEach(addOwnPuzzle);
  const solutions = new Map([...book.puzzles, ...own].map(({ key, solution }) => [key, solution]));
  const result = { current: file.current, taken: 0, kept: 0 };
  for (const [key, theirs] of games) {
    const ours = storedProgress(key) ?? new Progress(theirs.givens);
    if (!theirs.isTouched() && !ours.isTouched()) continue;
    const solution = solutions.get(key);
    const further = merged(ours, theirs, solution ? digitsOf(solution) : undefined);
    if (further) storeProgress(key, further);
    result[further ? "taken" : "kept"]++;
  }
  return result;
}
