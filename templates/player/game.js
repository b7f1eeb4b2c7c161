// The rules of playing one puzzle. Nothing here touches the page.

import { book, digitsOf } from "./book.js";
import { ClashFinder } from "./clashes.js";
import { constraintsOf, typeOf } from "./constraints.js";
import { Progress } from "./progress.js";

/** @typedef {import("./book.js").Puzzle} Puzzle */

export class Game {
  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    this.puzzle = puzzle;
    this.board = book.boards[puzzle.board];
    const section = book.sections[puzzle.section];
    this.section = { ...section, labels: puzzle.letters ?? section.labels, rules: puzzle.rules ?? section.rules };
    this.givens = digitsOf(puzzle.givens);
    this.solution = digitsOf(puzzle.solution);
    /** The page has no solution of a prize puzzle, so it can give no answer, check or hint. */
    this.isSecret = puzzle.solution === "";
    this.constraints = constraintsOf(puzzle.marks, this.board.pairRules);
    /** The constraints that can be seen: cages and marks. */
    this.drawn = this.constraints.filter((constraint) => !typeOf(constraint).isUnmarked);
    this.clashFinder = new ClashFinder(this.board, this.constraints);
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
      for (const mate of this.clashFinder.mates[cell]) next.marks[mate] &= ~bit;
    }
    this.progress.moveTo(next);
    return "";
  }

  startOver() {
    this.progress.moveTo(new Progress(this.givens).position(), 0);
  }

  showAnswer() {
    if (this.isSecret || this.isFinished()) return;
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

  clashes() {
    return this.clashFinder.find(this.progress.digits);
  }
}
