// Finds the entries that visibly break a rule. Nothing here touches the page.

import { partsOf, typeOf } from "./constraints.js";
import { optionsByDigits, supportOf } from "./support.js";

/**
 * @typedef {import("./constraints.js").Constraint} Constraint
 * @typedef {{cells: number[], constraints: Constraint[]}} Clashes The cells at fault, and what they break.
 */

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

export class ClashFinder {
  /**
   * @param {{size: number, width: number, houses: {cells: number[]}[]}} board
   * @param {Constraint[]} constraints
   */
  constructor({ size, width, houses }, constraints) {
    this.size = size;
    this.work = 0;
    const distinct = constraints.filter((constraint) => typeOf(constraint).isDistinct || typeOf(constraint).isSight);
    /** Sets of cells in which no digit repeats. */
    this.groups = [...houses, ...distinct].map(({ cells }) => cells);
    /** @type {Set<number>[]} For each cell, the cells of its groups. */
    this.mates = Array.from({ length: width * width }, () => new Set());
    for (const cells of this.groups) {
      for (const cell of cells) cells.forEach((mate) => this.mates[cell].add(mate));
    }
    /** Each part remembers its last digits, so that a move has only its own constraints judged again. */
    this.parts = constraints.flatMap((whole) =>
      partsOf(whole).map((part) => ({ whole, part, digits: "", atFault: /** @type {number[]} */ ([]) })),
    );
  }

  /**
   * @param {number} a
   * @param {number} b
   */
  areApart(a, b) {
    return a !== b && this.mates[a].has(b);
  }

  /**
   * @param {number[]} digits
   * @returns {Clashes}
   */
  find(digits) {
    for (const judged of this.parts) {
      const own = judged.part.cells.map((cell) => digits[cell]).join();
      if (own !== judged.digits) judged.atFault = this.cellsAtFault(judged.part, digits);
      judged.digits = own;
    }
    const broken = this.parts.filter(({ atFault }) => atFault.length > 0);
    return {
      cells: [...repeatsIn(digits, this.groups).flat(), ...broken.flatMap(({ atFault }) => atFault)],
      constraints: broken.map(({ whole }) => whole),
    };
  }

  /**
   * @param {Constraint} part
   * @param {number[]} digits
   * @returns {number[]} Its filled cells, if no digits in its empty ones could make it hold.
   */
  cellsAtFault(part, digits) {
    const filled = part.cells.filter((cell) => digits[cell] > 0);
    // A repeat is shown in its own two cells, which says more than a whole row in red.
    const hasRepeat = repeatsIn(digits, [filled]).some(([a, b]) => this.areApart(a, b));
    if (filled.length === 0 || (hasRepeat && typeOf(part).isOutside)) return [];
    return supportOf(this, part, optionsByDigits(part.cells, digits, this.size))[0] === 0 ? filled : [];
  }
}
