// The techniques that look at one cage of a killer. They cite its empty cells, and what those add up to.

import { candidatesAmong, candidatesSeenBy, firstFinding, newFinding } from "./finding.js";
import { digitMask, maskDigits, maskSize } from "./masks.js";

/**
 * @typedef {import("./board.js").HintBoard} HintBoard
 * @typedef {import("./board.js").OpenCage} OpenCage
 */

/** @type {Map<string, number[]>} */
const knownCombinations = new Map();

/**
 * The sets of different digits that could fill the cage, going by its sum and its filled cells.
 * @param {HintBoard} board
 * @param {OpenCage} cage
 */
function combinationsOfCage(board, { cells, sum, placed }) {
  const key = `${cells.length} ${sum}`;
  let sets = knownCombinations.get(key);
  if (!sets) {
    // A killer has at most nine digits.
    sets = [...Array(1 << 9).keys()].filter(
      (set) => maskSize(set) === cells.length && maskDigits(set).reduce((total, digit) => total + digit, 0) === sum,
    );
    knownCombinations.set(key, sets);
  }
  board.work += 20;
  return sets.filter((set) => (set & (placed | ~board.allDigits)) === 0);
}

/**
 * Tries every filling of the cage with the marks. It gives for each cell the digits that it has in some filling,
 * and the digits that are in every filling.
 * @param {HintBoard} board
 * @param {OpenCage} cage
 * @param {Int32Array} marks
 */
function fillingsOfCage(board, cage, marks) {
  const fits = cage.cells.map(() => 0);
  /** @type {Map<number, boolean>} */
  const known = new Map([[0, true]]);
  /** @type {(digits: number) => boolean} Whether the digits can go into the last cells. */
  const assign = (digits) => {
    const answer = known.get(digits);
    if (answer !== undefined) return answer;
    board.work += 10;
    const index = cage.cells.length - maskSize(digits);
    let working = 0;
    for (let rest = digits & marks[cage.cells[index]]; rest !== 0; rest &= rest - 1) {
      const digit = rest & -rest;
      if (assign(digits & ~digit)) working |= digit;
    }
    fits[index] |= working;
    known.set(digits, working !== 0);
    return working !== 0;
  };
  const possible = combinationsOfCage(board, cage).filter(assign);
  return { fits, certain: possible.reduce((shared, set) => shared & set, board.allDigits) };
}

/**
 * Fills the last cell of a cage.
 * @param {HintBoard} board
 */
export function findCageRemainder(board) {
  const cage = board.cages.find(({ cells }) => cells.length === 1);
  if (!cage) return null;
  const { cells, sum } = cage;
  return newFinding({ cells, sum, digits: digitMask(sum), place: { cell: cells[0], digit: sum } });
}

/**
 * Goes by the sum alone, as a table of combinations does.
 * @param {HintBoard} board
 */
export function findCageCombination(board) {
  return firstFinding(board.cages, (cage) => {
    const digits = combinationsOfCage(board, cage).reduce((all, set) => all | set, 0);
    const remove = candidatesAmong(board, cage.cells, ~digits);
    return remove.length === 0 ? null : newFinding({ cells: cage.cells, sum: cage.sum, digits, remove });
  });
}

/**
 * Also asks which cell can take which digit of a combination.
 * @param {HintBoard} board
 */
export function findCageFit(board) {
  return firstFinding(board.cages, (cage) => {
    const { cells, sum } = cage;
    const { fits } = fillingsOfCage(board, cage, board.marks);
    const remove = cells.flatMap((cell, index) => candidatesAmong(board, [cell], ~fits[index]));
    if (remove.length === 0) return null;
    return newFinding({
      cells,
      sum,
      remove,
      proves: (marks, { cell, digit }) =>
        (fillingsOfCage(board, cage, marks).fits[cells.indexOf(cell)] & digitMask(digit)) === 0,
    });
  });
}

/**
 * Takes a digit that a cage must hold from the cells that see all its places, or writes it into its only place.
 * @param {HintBoard} board
 */
export function findCageLock(board) {
  return firstFinding(board.cages, (cage) =>
    firstFinding(maskDigits(fillingsOfCage(board, cage, board.marks).certain), (digit) => {
      const { cells, sum } = cage;
      const digits = digitMask(digit);
      const holders = cells.filter((cell) => board.marks[cell] & digits);
      const place = holders.length === 1 ? { cell: holders[0], digit } : null;
      const remove = place ? [] : candidatesSeenBy(board, holders, digits);
      if (!place && remove.length === 0) return null;
      return newFinding({
        cells,
        sum,
        digits,
        remove,
        place,
        proves: (marks, { cell }) =>
          cells.every((own) => !(marks[own] & digits) || (place ? own === cell : board.sees(own, cell))) &&
          (fillingsOfCage(board, cage, marks).certain & digits) !== 0,
      });
    }),
  );
}
