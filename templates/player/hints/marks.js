// The techniques that judge one mark: what fits it, the single on it, and the digits that it must hold.

import { partsOf, typeOf } from "../constraints.js";
import { optionsByDigits, supportOf } from "../support.js";
import { candidatesAmong, candidatesSeenBy, firstFinding, holdOnlyDigits, newFinding } from "./finding.js";
import { digitMask, maskDigits, maskIsSingle } from "./masks.js";

/**
 * @typedef {import("./board.js").HintBoard} HintBoard
 * @typedef {import("../constraints.js").Constraint} Constraint
 */

/** A part of a constraint that has an empty cell. It remembers its supports, since hints often ask again. */
export class OpenPart {
  /**
   * @param {HintBoard} board
   * @param {Constraint} whole
   * @param {Constraint} part
   */
  constructor(board, whole, part) {
    this.board = board;
    this.whole = whole;
    this.part = part;
    this.type = typeOf(whole);
    this.cells = part.cells;
    this.blanks = [...new Set(part.cells)].filter((cell) => board.digits[cell] === 0);
    /** @type {Map<string, number[]>} */
    this.supports = new Map();
    /** @type {number[] | null} */
    this.byDigits = null;
    /** A search of its fillings has given up, so no more work is spent on it in this hint. */
    this.isTooLarge = false;
  }

  supportByDigits() {
    const { board, part, cells } = this;
    this.byDigits ??= supportOf(board, part, optionsByDigits(cells, board.digits, board.size));
    return this.byDigits;
  }

  /**
   * @param {Int32Array} marks
   * @param {number} [without] Digits that no empty cell may have.
   */
  supportByCandidates(marks, without = 0) {
    const { board, part, cells } = this;
    const { digits } = board;
    const options = cells.map((cell) => (digits[cell] > 0 ? digitMask(digits[cell]) : marks[cell] & ~without));
    if (this.isTooLarge) return options;
    const key = options.join();
    const support = this.supports.get(key) ?? supportOf(board, part, options);
    this.isTooLarge = support === options;
    board.work += 5 * cells.length;
    this.supports.set(key, support);
    return support;
  }

  /**
   * Removes the candidates that have no support.
   * @param {number[]} support
   * @param {number} among The digits to judge.
   */
  findUnsupported(support, among) {
    const { board, cells, blanks } = this;
    const unsupported = (/** @type {number} */ cell) => board.marks[cell] & among & ~support[cells.indexOf(cell)];
    board.work += blanks.length;
    if (!blanks.some(unsupported)) return null;
    const remove = blanks.flatMap((cell) => candidatesAmong(board, [cell], unsupported(cell)));
    return newFinding({ constraint: this.whole, cells, remove });
  }

  /** @param {number} [among] The digits to judge. */
  findByDigits(among = this.board.allDigits) {
    return this.findUnsupported(this.supportByDigits(), among);
  }

  /** @param {number} [among] The digits to judge. */
  findByCandidates(among = this.board.allDigits) {
    const finding = this.findUnsupported(this.supportByCandidates(this.board.marks), among);
    /** @type {import("./finding.js").Finding["proves"]} */
    const proves = (marks, { cell, digit }) =>
      (this.supportByCandidates(marks)[this.cells.indexOf(cell)] & digitMask(digit)) === 0;
    return finding && { ...finding, proves };
  }
}

/**
 * @param {HintBoard} board
 * @param {Constraint[]} constraints
 */
export function openPartsOf(board, constraints) {
  const parts = constraints.flatMap((whole) => partsOf(whole).map((part) => new OpenPart(board, whole, part)));
  return parts.filter(({ blanks }) => blanks.length > 0);
}

/**
 * Judges each mark by its filled digits alone.
 * @param {HintBoard} board
 */
export function findMarkLimit(board) {
  return firstFinding(board.drawnParts, (open) => {
    const technique = open.type.byDigits;
    const finding = technique ? open.findByDigits() : null;
    if (!technique || !finding) return null;
    if (open.type.span !== 1) return { ...finding, technique };
    // All the circles of a mark, or all its squares, make one step.
    const remove = candidatesAmong(board, open.whole.cells, ~open.supportByDigits()[0]);
    return { ...finding, technique, cells: [], remove };
  });
}

/**
 * Judges each mark, and each pair without one, by the candidates of its cells.
 * @param {HintBoard} board
 */
export function findMarkFit(board) {
  return firstFinding([...board.drawnParts, ...board.unmarkedParts], (open) => {
    const technique = open.type.byCandidates;
    const finding = technique ? open.findByCandidates() : null;
    return technique && finding ? { ...finding, technique } : null;
  });
}

/**
 * A naked single is easy to see on a mark, since a reader has just worked out what fits there.
 * @param {HintBoard} board
 */
export function findMarkSingle(board) {
  return firstFinding(board.drawnParts, ({ whole, blanks }) => {
    const cell = blanks.find((blank) => maskIsSingle(board.marks[blank]));
    if (cell === undefined) return null;
    const digits = board.marks[cell];
    const place = { cell, digit: maskDigits(digits)[0] };
    return newFinding({ constraint: whole, cells: [cell], digits, place, restsOn: holdOnlyDigits([cell], digits) });
  });
}

/**
 * Where a house has as many empty circles as it lacks odd digits, its other cells lose those. Squares are alike.
 * @param {HintBoard} board
 */
export function findParityCount(board) {
  const parities = board.drawnParts.filter(({ type }) => type.span === 1);
  return firstFinding(new Set(parities.map(({ type }) => type)), (type) => {
    const alike = parities.filter((open) => open.type === type);
    const allowed = alike[0].supportByDigits()[0];
    const marked = new Set(alike.map((open) => open.cells[0]));
    return firstFinding(board.houses.keys(), (house) => {
      const all = board.houses[house].cells;
      const cells = all.filter((cell) => marked.has(cell));
      const digits = allowed & ~board.digitsIn(all);
      if (cells.length !== maskDigits(digits).length) return null;
      const remove = candidatesAmong(board, all.filter((cell) => !marked.has(cell)), digits);
      const constraint = alike[0].whole;
      return remove.length === 0 ? null : newFinding({ constraint, houses: [house], cells, digits, remove });
    });
  });
}

/**
 * Takes a digit that is in every filling of a mark from the cells that see all its places there.
 * @param {HintBoard} board
 */
export function findMarkLock(board) {
  const lockable = board.drawnParts.filter(({ type }) => type.byCandidates);
  return firstFinding(lockable, (open) => {
    const { whole, blanks } = open;
    const offered = blanks.reduce((all, cell) => all | board.marks[cell], 0);
    return firstFinding(maskDigits(offered), (digit) => {
      const digits = digitMask(digit);
      const isNeeded = (/** @type {Int32Array} */ marks) => open.supportByCandidates(marks, digits)[0] === 0;
      const remove = candidatesSeenBy(board, blanks.filter((cell) => board.marks[cell] & digits), digits);
      if (remove.length === 0 || !isNeeded(board.marks)) return null;
      return newFinding({
        constraint: whole,
        cells: open.cells,
        digits,
        remove,
        proves: (marks, { cell }) =>
          blanks.every((own) => !(marks[own] & digits) || board.sees(own, cell)) && isNeeded(marks),
      });
    });
  });
}
