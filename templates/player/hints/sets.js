// Naked sets, hidden sets and fish: some things that have only as many choices between them.

import { candidatesAmong, confinedToCells, firstFinding, holdOnlyDigits, newFinding } from "./finding.js";
import { digitMask, maskDigits, maskIsSingle, maskMembers, maskSize, searchTightSets } from "./masks.js";
import { hiddenSingleAt } from "./singles.js";

/** @typedef {import("./board.js").HintBoard} HintBoard */

/**
 * Finds cells of a house that have only as many digits between them.
 * @param {HintBoard} board
 * @param {number} count
 */
export function findNakedSet(board, count) {
  return firstFinding(board.houses.keys(), (house) => {
    if (maskSize(board.empty[house]) < 2 * count) return null;
    /** @type {(places: number, digits: number) => import("./finding.js").Finding | null} */
    const use = (places, digits) => {
      const remove = candidatesAmong(board, board.cellsAt(house, board.empty[house] & ~places), digits);
      if (remove.length === 0) return null;
      const cells = board.cellsAt(house, places);
      return newFinding({ houses: [house], cells, digits, remove, restsOn: holdOnlyDigits(cells, digits) });
    };
    const marks = board.houses[house].cells.map((cell) => board.marks[cell]);
    return searchTightSets(marks, count, use, board);
  });
}

/**
 * Finds digits that have only as many places in a house between them.
 * @param {HintBoard} board
 * @param {number} count
 * @param {boolean} direct Whether it counts only if it leaves another digit one place.
 */
export function findHiddenSet(board, count, direct) {
  return firstFinding(board.houses.keys(), (house) => {
    if (maskSize(board.empty[house]) <= (direct ? count : 2 * count)) return null;
    /** @type {(digits: number, places: number) => import("./finding.js").Finding | null} */
    const use = (digits, places) => {
      const cells = board.cellsAt(house, places);
      const remove = candidatesAmong(board, cells, ~digits);
      if (remove.length === 0) return null;
      const single = direct ? singleBesideSet(board, house, places) : null;
      if (direct && !single) return null;
      const restsOn = confinedToCells(board, house, cells, digits);
      return newFinding({ houses: [house], cells, digits, remove, restsOn, single });
    };
    return searchTightSets(board.places[house], count, use, board);
  });
}

/**
 * @param {HintBoard} board
 * @param {number} house
 * @param {number} taken The places of a hidden set.
 */
function singleBesideSet(board, house, taken) {
  const index = board.places[house].findIndex((places) => (places & taken) !== 0 && maskIsSingle(places & ~taken));
  return index < 0 ? null : hiddenSingleAt(board, house, board.places[house][index] & ~taken, index + 1);
}

/**
 * Finds parallel lines in which a digit is held to as many crossing lines.
 * @param {HintBoard} board
 * @param {number} count
 */
export function findFish(board, count) {
  const { sides } = board;
  for (const [index, bases] of sides.entries()) {
    const covers = sides[(index + sides.length / 2) % sides.length];
    const fish = firstFinding(maskDigits(board.allDigits), (digit) => fishOfDigit(board, bases, covers, digit, count));
    if (fish) return fish;
  }
  return null;
}

/**
 * @param {HintBoard} board
 * @param {number[]} bases The parallel lines of one grid.
 * @param {number[]} covers The lines across them.
 * @param {number} digit
 * @param {number} count
 */
function fishOfDigit(board, bases, covers, digit, count) {
  const sets = bases.map((house) => board.places[house][digit - 1]);
  if (sets.filter((places) => places !== 0).length < 2 * count) return null;
  const digits = digitMask(digit);
  /** @type {(chosen: number, across: number) => import("./finding.js").Finding | null} */
  const use = (chosen, across) => {
    const crossing = maskMembers(across).map((index) => covers[index]);
    const beyond = crossing.flatMap((house) => board.cellsAt(house, board.places[house][digit - 1] & ~chosen));
    if (beyond.length === 0) return null;
    const parallel = maskMembers(chosen).map((index) => bases[index]);
    const cells = parallel.flatMap((house) => board.cellsAt(house, across));
    return newFinding({
      houses: [...parallel, ...crossing],
      cells,
      digits,
      remove: candidatesAmong(board, beyond, digits),
      restsOn: parallel.flatMap((house) => confinedToCells(board, house, cells, digits)),
      byPlaces: true,
    });
  };
  return searchTightSets(sets, count, use, board);
}
