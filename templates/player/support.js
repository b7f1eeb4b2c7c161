// The support of a constraint: for each of its cells, the digits that it has in some filling that obeys the rule.
// Clashes and hints both rest on it.

import { typeOf } from "./constraints.js";
import { BROKEN } from "./rules.js";

/**
 * @typedef {object} SupportGrid
 * @property {number} size
 * @property {(a: number, b: number) => boolean} areApart Whether two cells can never hold the same digit.
 * @property {number} work It is charged for each digit that is tried.
 */

// A search gives up after so many positions. A very large cage would use up any number, so it is given few.
const MOST_POSITIONS = 20_000;
const MOST_POSITIONS_IF_LARGE = 1000;
const LARGE_CAGE = 8;

/**
 * @param {SupportGrid} grid
 * @param {import("./constraints.js").Constraint} constraint
 * @param {number[]} options For each of its cells the digits to try, as a mask in which bit 0 is the digit 1.
 * @returns {number[]} Such masks. All are 0 if no filling obeys the rule. One that gives up returns the options.
 */
export function supportOf(grid, constraint, options) {
  const { cells, value } = constraint;
  const { rule, isDistinct } = typeOf(constraint);
  const { next, isMet } = rule({ value, size: grid.size, count: cells.length });
  const rivals = cells.map((cell, index) =>
    [...Array(index).keys()].filter((earlier) => isDistinct || grid.areApart(cell, cells[earlier])),
  );
  const allDiffer = rivals.every((earlier, index) => earlier.length === index);
  const mostPositions = allDiffer || cells.length < LARGE_CAGE ? MOST_POSITIONS : MOST_POSITIONS_IF_LARGE;
  const chosen = cells.map(() => 0);
  const support = cells.map(() => 0);
  /** @type {Map<number | string, boolean>} */
  const known = new Map();

  /** @type {(index: number, filled: number) => number} The digits that the first few cells deny to a later one. */
  const deniedTo = (index, filled) =>
    rivals[index].reduce((mask, earlier) => (earlier < filled ? mask | chosen[earlier] : mask), 0);

  /** @type {(index: number, state: number, used: number) => number | string} All that the later cells depend on. */
  const positionAt = (index, state, used) => {
    if (allDiffer) return state * 2 ** grid.size + used;
    grid.work += 10 * cells.length;
    return `${state} ${cells.slice(index).map((_, offset) => deniedTo(index + offset, index))}`;
  };

  /** @type {(index: number, state: number, used: number) => boolean} */
  const canFillFrom = (index, state, used) => {
    if (index === cells.length) return isMet?.(state) ?? true;
    if (known.size > mostPositions) return false;
    const position = positionAt(index, state, used);
    const answer = known.get(position);
    if (answer !== undefined) return answer;
    let working = 0;
    for (let rest = options[index] & ~(allDiffer ? used : deniedTo(index, index)); rest !== 0; rest &= rest - 1) {
      grid.work++;
      const mask = rest & -rest;
      const after = next(state, 32 - Math.clz32(mask));
      chosen[index] = mask;
      if (after !== BROKEN && canFillFrom(index + 1, after, used | mask)) working |= mask;
    }
    support[index] |= working;
    known.set(position, working !== 0);
    return working !== 0;
  };

  canFillFrom(0, 0, 0);
  return known.size > mostPositions ? options : support;
}

/**
 * @param {number[]} cells
 * @param {number[]} digits Of the whole grid.
 * @param {number} size
 * @returns {number[]} Options in which a filled cell has its digit, and an empty one may have any.
 */
export function optionsByDigits(cells, digits, size) {
  return cells.map((cell) => (digits[cell] > 0 ? 1 << (digits[cell] - 1) : (1 << size) - 1));
}
