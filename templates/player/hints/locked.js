// A digit is locked where all its places in one house lie in a second house, which then has it nowhere else.
// From a box that is pointing; from a line, claiming.

import { candidatesAmong, confinedToCells, firstFinding, newFinding } from "./finding.js";
import { digitMask, maskIsSingle, maskSize } from "./masks.js";
import { hiddenSingleAt } from "./singles.js";

/**
 * @typedef {import("./board.js").HintBoard} HintBoard
 * @typedef {import("./board.js").Crossing} Crossing
 */

/**
 * @param {HintBoard} board
 * @param {number[]} houses
 * @param {boolean} direct Whether it counts only if it leaves a hidden single.
 */
export function findLockedDigit(board, houses, direct) {
  return firstFinding(houses, (house) =>
    firstFinding(board.crossings[house], (crossing) => lockedInCrossing(board, house, crossing, direct)),
  );
}

/**
 * @param {HintBoard} board
 * @param {number} house
 * @param {Crossing} crossing
 * @param {boolean} direct
 */
function lockedInCrossing(board, house, crossing, direct) {
  board.work += board.size;
  for (let digit = 1; digit <= board.size; digit++) {
    const places = board.places[house][digit - 1];
    if (places & ~crossing.here || maskSize(places) < 2) continue;
    const beyond = board.places[crossing.other][digit - 1] & ~crossing.there;
    if (beyond === 0) continue;
    const single = direct ? singleBeyondCrossing(board, house, crossing, digit) : null;
    if (direct && !single) continue;
    const cells = board.cellsAt(house, crossing.here);
    const digits = digitMask(digit);
    return newFinding({
      houses: [house, crossing.other],
      cells,
      digits,
      remove: candidatesAmong(board, board.cellsAt(crossing.other, beyond), digits),
      restsOn: confinedToCells(board, house, cells, digits),
      byPlaces: true,
      single,
    });
  }
  return null;
}

/**
 * Finds a third house in which the locked digit is left one place. It is of the same kind as the first, and
 * crosses the second too.
 * @param {HintBoard} board
 * @param {number} house
 * @param {Crossing} crossed
 * @param {number} digit
 */
function singleBeyondCrossing(board, house, crossed, digit) {
  return firstFinding(board.crossings[crossed.other], (next) => {
    if (board.houses[next.other].kind !== board.houses[house].kind || next.here & crossed.there) return null;
    const places = board.places[next.other][digit - 1];
    const left = places & ~next.there;
    return left !== places && maskIsSingle(left) ? hiddenSingleAt(board, next.other, left, digit) : null;
  });
}
