// The rules of playing one puzzle. Nothing here touches the page.

import { book, digitsOf } from "./book.js";
import { Progress } from "./progress.js";

/** @typedef {import("./book.js").Puzzle} Puzzle */

/**
 * @param {number[]} digits
 * @param {number[][]} groups Sets of cells in which no digit repeats.
 * @returns {number[][]} Each pair of cells that have one digit in one group.
 */
export function repeatsIn(digits, groups) {
  return groups.flatMap((cells) =>
    cells.flatMap((first, i) =>
      cells
        .slice(i + 1)
        .filter((second) => digits[first] > 0 && digits[second] === digits[first])
        .map((second) => [first, second]),
    ),
  );
}

export class Game {
  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    this.puzzle = puzzle;
    this.board = book.boards[puzzle.board];
    this.section = book.sections[puzzle.section];
    this.givens = digitsOf(puzzle.givens);
    this.solution = digitsOf(puzzle.solution);
    /** Sets of cells in which no digit repeats. */
    this.groups = [...this.board.houses, ...(puzzle.cages ?? [])].map((group) => group.cells);
    this.progress = new Progress(this.givens);
  }

  /**
   * Writes a digit, or turns a pencil mark on or off; 0 clears the cell.
   * @param {number} cell
   * @param {number} digit
   * @param {boolean} pencil
   * @returns {string} The key of a phrase that says why it was not done, or nothing.
   */
  enter(cell, digit, pencil) {
    if (this.isFinished()) return "play.finished";
    if (this.givens[cell] !== 0) return "";
    const next = this.progress.position();
    const bit = 1 << (digit - 1);
    if (digit === 0) {
      if (next.digits[cell] === 0) next.marks[cell] = 0;
      next.digits[cell] = 0;
    } else if (pencil) {
      if (next.digits[cell] !== 0) return "play.filled";
      next.marks[cell] ^= bit;
    } else {
      next.digits[cell] = digit;
      for (const group of this.groups.filter((cells) => cells.includes(cell))) {
        for (const peer of group) next.marks[peer] &= ~bit;
      }
    }
    this.progress.moveTo(next);
    return "";
  }

  startOver() {
    this.progress.moveTo(new Progress(this.givens).position(), 0);
  }

  showAnswer() {
    if (this.isFinished()) return;
    this.progress.moveTo({ digits: this.solution, marks: this.givens.map(() => 0), shown: true });
  }

  /** @returns {boolean} Whether every cell is right. */
  isFinished() {
    return this.progress.digits.every((digit, cell) => digit === this.solution[cell]);
  }

  /** @returns {number[]} The cells whose entries differ from the solution. */
  mistakes() {
    return this.progress.digits.flatMap((digit, cell) => (digit > 0 && digit !== this.solution[cell] ? [cell] : []));
  }

  /** @returns {number[]} The cells that visibly break a rule. */
  clashes() {
    const { digits } = this.progress;
    const found = repeatsIn(digits, this.groups).flat();
    for (const { sum, cells } of this.puzzle.cages ?? []) {
      const filled = cells.filter((cell) => digits[cell] > 0);
      const total = filled.reduce((subtotal, cell) => subtotal + digits[cell], 0);
      if (filled.length === cells.length ? total !== sum : total >= sum) found.push(...filled);
    }
    return found;
  }
}
