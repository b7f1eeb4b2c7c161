// Turns typed keys into digits. In a large grid two keys can make one number.

import { withPlainDigits } from "./book.js";

/** @typedef {import("./session.js").Session} Session */

/** Within so many milliseconds, a second figure joins the first. A 0 always does, since it is nothing alone. */
const JOINING_TIME = 1500;

/** Pencil marks are typed one after another, so they must follow more closely to join. */
const JOINING_TIME_OF_MARKS = 400;

/**
 * @param {string[]} labels
 * @param {string} text
 * @returns {number} The digit with this label in either case, or 0. The capital of ß is SS, so both are compared.
 */
function digitLabelled(labels, text) {
  const matches = (/** @type {string} */ label) =>
    label === text.toUpperCase() || label.toLowerCase() === text.toLowerCase();
  return labels.findIndex(matches) + 1;
}

export class Typist {
  constructor() {
    /** The last key, with the state of its game before and after it. */
    this.last = { text: "", key: "", cell: -1, at: 0, before: 0, after: 0 };
  }

  /**
   * @param {Session} session
   * @param {string} key
   * @param {boolean} pencil
   * @param {(digit: number) => void} enter
   * @returns {boolean} Whether the key was one for the grid.
   */
  type(session, key, pencil, enter) {
    const { game, selected } = session;
    const { labels } = game.section;
    const { last } = this;
    const text = labels.includes(key) ? key : withPlainDigits(key);
    const follows = last.key === game.puzzle.key && last.cell === selected && last.after === game.progress.revision;
    const isInTime = text === "0" || performance.now() - last.at < (pencil ? JOINING_TIME_OF_MARKS : JOINING_TIME);
    const joined = follows && isInTime ? digitLabelled(labels, last.text + text) : 0;
    const digit = joined || digitLabelled(labels, text);
    const clears = text === "0" && !labels.includes("10");
    if (!digit && !clears) return false;

    if (joined && last.after !== last.before) session.play(({ progress }) => progress.undo());
    const before = game.progress.revision;
    enter(digit);
    const after = game.progress.revision;
    this.last = { text, key: game.puzzle.key, cell: joined ? -1 : selected, at: performance.now(), before, after };
    return true;
  }
}
