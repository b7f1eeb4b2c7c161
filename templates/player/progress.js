// How far a reader has come with one puzzle, and the way back. It needs no book, and does not touch the page.

/**
 * @typedef {object} Position
 * @property {number[]} digits The givens and the entries.
 * @property {number[]} marks For each cell, its pencil marks; bit 0 is the digit 1.
 * @property {boolean} shown The answer was shown, not found.
 *
 * @typedef {object} Change What leads from one position to another.
 * @property {number[][]} cells Each is a cell with its new digit and its new marks.
 * @property {boolean} [shown] Where that changes.
 * @property {number} [seconds] Where the clock is set too, as by starting over.
 */

/** A 25x25 with all its pencil marks takes about as many moves. Older ones cannot be undone. */
const MOST_MOVES = 2000;

export class Progress {
  /** @param {number[]} givens */
  constructor(givens) {
    this.givens = givens;
    this.digits = [...givens];
    this.marks = givens.map(() => 0);
    this.shown = false;
    this.seconds = 0;
    /** Counts every change, so that the later of two copies can be told. */
    this.revision = 0;
    /** @type {Change[]} */
    this.past = [];
    /** @type {Change[]} */
    this.future = [];
  }

  /** @returns {Position} A copy. */
  position() {
    return { digits: [...this.digits], marks: [...this.marks], shown: this.shown };
  }

  /** @returns {boolean} Whether anything stands in the grid but its givens. */
  isBegun() {
    return this.changeTo(new Progress(this.givens).position()).cells.length > 0;
  }

  /** @returns {boolean} Whether it holds any work, if only behind Undo or Redo. */
  isTouched() {
    return this.isBegun() || [...this.past, ...this.future].some((change) => change.cells.length > 0);
  }

  /**
   * @param {Position} position
   * @returns {Change}
   */
  changeTo({ digits, marks, shown }) {
    const differs = (/** @type {number} */ cell) =>
      digits[cell] !== this.digits[cell] || marks[cell] !== this.marks[cell];
    const cells = [...digits.keys()].filter(differs).map((cell) => [cell, digits[cell], marks[cell]]);
    return shown === this.shown ? { cells } : { cells, shown };
  }

  /**
   * @param {Position} position The next one; Undo leads back.
   * @param {number} [seconds] Sets the clock, which Undo sets back too.
   */
  moveTo(position, seconds) {
    const change = { ...this.changeTo(position), seconds };
    const setsClock = seconds !== undefined && Math.abs(seconds - this.seconds) >= 1;
    if (change.cells.length === 0 && change.shown === undefined && !setsClock) return;
    this.past = [...this.past.slice(1 - MOST_MOVES), this.apply(change)];
    this.future = [];
  }

  undo() {
    const change = this.past.pop();
    if (change) this.future.push(this.apply(change));
  }

  redo() {
    const change = this.future.pop();
    if (change) this.past.push(this.apply(change));
  }

  /**
   * @param {Change} change
   * @returns {Change} Its opposite.
   */
  apply({ cells, shown, seconds }) {
    const opposite = {
      cells: cells.map(([cell]) => [cell, this.digits[cell], this.marks[cell]]),
      shown: shown === undefined ? undefined : this.shown,
      seconds: seconds === undefined ? undefined : this.seconds,
    };
    for (const [cell, digit, marks] of cells) {
      this.digits[cell] = digit;
      this.marks[cell] = marks;
    }
    this.shown = shown ?? this.shown;
    this.seconds = seconds ?? this.seconds;
    this.revision++;
    return opposite;
  }

  /** @returns {Position} What the reader had entered, before any answer was shown. */
  ownWork() {
    const copy = Object.assign(new Progress(this.givens), this.position(), { past: [...this.past] });
    while (copy.shown && copy.past.length > 0) copy.undo();
    return copy.shown ? new Progress(this.givens).position() : copy.position();
  }
}
