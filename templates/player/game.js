// One puzzle as it is being played. Nothing here touches the page.

import { book, digitsOf, say } from "./book.js";

/**
 * @typedef {import("./book.js").Puzzle} Puzzle
 *
 * @typedef {object} Position
 * @property {number[]} digits The givens and the entries.
 * @property {number[]} marks For each cell, its pencil marks; bit 0 is the digit 1.
 * @property {boolean} shown The answer was shown, not found.
 *
 * @typedef {object} Hint
 * @property {number} cell
 * @property {string} where
 * @property {string} how
 * @property {number[]} look
 */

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
    this.position = this.start();
    this.seconds = 0;
    /** @type {Position[]} */
    this.past = [];
    /** @type {Position[]} */
    this.future = [];
  }

  /** @returns {Position} */
  start() {
    return { digits: [...this.givens], marks: this.givens.map(() => 0), shown: false };
  }

  /** @param {Position} position The next one; undo leads back. */
  moveTo(position) {
    if (JSON.stringify(position) === JSON.stringify(this.position)) return;
    this.past.push(this.position);
    this.future = [];
    this.position = position;
  }

  /**
   * Writes a digit, or turns a pencil mark on or off; 0 clears the cell.
   * @param {number} cell
   * @param {number} digit
   * @param {boolean} pencil
   */
  enter(cell, digit, pencil) {
    if (this.givens[cell] !== 0) return;
    const next = structuredClone(this.position);
    const bit = 1 << (digit - 1);
    if (digit === 0) {
      if (next.digits[cell] === 0) next.marks[cell] = 0;
      next.digits[cell] = 0;
    } else if (pencil) {
      next.marks[cell] = next.digits[cell] === 0 ? next.marks[cell] ^ bit : next.marks[cell] | bit;
      next.digits[cell] = 0;
    } else {
      next.digits[cell] = digit;
      for (const group of this.groups.filter((cells) => cells.includes(cell))) {
        for (const peer of group) next.marks[peer] &= ~bit;
      }
    }
    this.moveTo(next);
  }

  undo() {
    this.travel(this.past, this.future);
  }

  redo() {
    this.travel(this.future, this.past);
  }

  /**
   * @param {Position[]} from
   * @param {Position[]} to
   */
  travel(from, to) {
    const position = from.pop();
    if (!position) return;
    to.push(this.position);
    this.position = position;
  }

  showAnswer() {
    if (!this.full()) this.moveTo({ ...this.start(), digits: [...this.solution], shown: true });
  }

  /** @returns {boolean} Whether every cell is right. */
  full() {
    return this.position.digits.every((digit, cell) => digit === this.solution[cell]);
  }

  /** @returns {number[]} The cells whose entries differ from the solution. */
  mistakes() {
    return this.position.digits.flatMap((digit, cell) => (digit > 0 && digit !== this.solution[cell] ? [cell] : []));
  }

  /** @returns {Set<number>} The cells that visibly break a rule. */
  clashes() {
    const { digits } = this.position;
    const found = new Set(
      this.groups.flatMap((cells) =>
        cells.filter((a) => digits[a] > 0 && cells.some((b) => b !== a && digits[b] === digits[a])),
      ),
    );
    for (const { sum, cells } of this.puzzle.cages ?? []) {
      const filled = cells.filter((cell) => digits[cell] > 0);
      const total = filled.reduce((subtotal, cell) => subtotal + digits[cell], 0);
      if (filled.length === cells.length ? total !== sum : total >= sum) filled.forEach((cell) => found.add(cell));
    }
    return found;
  }

  /**
   * @param {number} cell
   * @param {string} [phrase]
   * @returns {string}
   */
  cellName(cell, phrase = "hints.cell") {
    return say(phrase, { row: Math.floor(cell / this.board.width) + 1, column: (cell % this.board.width) + 1 });
  }

  /** @returns {Hint | null} The first of the puzzle's steps that is not yet done. */
  hint() {
    const { hints } = this.puzzle;
    for (let i = 0; i < hints.length; i += 4) {
      const [cell, where, how, look] = hints.slice(i, i + 4);
      if (this.position.digits[cell] === 0) {
        return { cell, where: book.phrases[where], how: book.phrases[how], look: book.areas[look] };
      }
    }
    // The player's own puzzle has no steps, and one above 9 runs out of them.
    const cell = this.position.digits.indexOf(0);
    return cell < 0 ? null : { cell, where: say("hints.around", { cell: this.cellName(cell) }), how: "", look: [cell] };
  }
}
