// Singles: a digit with one place in a house, or a cell with one digit.

import { confinedToCells, firstFinding, holdOnlyDigits, newFinding } from "./finding.js";
import { digitMask, maskDigits, maskIsSingle } from "./masks.js";

/** @typedef {import("./board.js").HintBoard} HintBoard */

/** @param {HintBoard} board */
export function findLastCell(board) {
  const house = board.empty.findIndex(maskIsSingle);
  if (house < 0) return null;
  const cells = board.cellsAt(house, board.empty[house]);
  const digits = board.marks[cells[0]];
  return newFinding({ houses: [house], cells, digits, place: { cell: cells[0], digit: maskDigits(digits)[0] } });
}

/**
 * @param {HintBoard} board
 * @param {number[]} houses
 */
export function findHiddenSingle(board, houses) {
  return firstFinding(houses, (house) => {
    const index = board.places[house].findIndex(maskIsSingle);
    return index < 0 ? null : hiddenSingleAt(board, house, board.places[house][index], index + 1);
  });
}

/**
 * @param {HintBoard} board
 * @param {number} house
 * @param {number} place
 * @param {number} digit
 */
export function hiddenSingleAt(board, house, place, digit) {
  const cells = board.cellsAt(house, place);
  return newFinding({
    technique: "hidden-single",
    houses: [house],
    cells,
    digits: digitMask(digit),
    place: { cell: cells[0], digit },
    restsOn: confinedToCells(board, house, cells, digitMask(digit)),
    byPlaces: true,
  });
}

/** @param {HintBoard} board */
export function findNakedSingle(board) {
  const cell = board.marks.findIndex(maskIsSingle);
  if (cell < 0) return null;
  const digits = board.marks[cell];
  const place = { cell, digit: maskDigits(digits)[0] };
  return newFinding({ cells: [cell], digits, place, restsOn: holdOnlyDigits([cell], digits) });
}

/**
 * Picks a few filled cells whose digits rule out the rivals of a single: its digit in the other cells of its house,
 * or the other digits in its cell. A rival that no filled cell rules out is removed by an earlier step.
 * @param {HintBoard} board
 * @param {import("./finding.js").Finding} single
 */
export function blockersOfSingle(board, single) {
  let rivals = single.restsOn
    .filter(({ cell }) => board.digits[cell] === 0)
    .flatMap(({ cell, digits }) => maskDigits(digits & board.allDigits).map((digit) => ({ cell, digit })));
  /** @type {(filled: number) => typeof rivals} */
  const rivalsLeftBy = (filled) =>
    rivals.filter(({ cell, digit }) => board.digits[filled] !== digit || !board.mustDiffer(cell, filled));
  const useful = [...board.digits.keys()].filter((filled) => rivalsLeftBy(filled).length < rivals.length);
  const blockers = [];
  while (useful.length > 0) {
    const counts = useful.map((filled) => rivalsLeftBy(filled).length);
    const fewest = Math.min(...counts);
    if (fewest === rivals.length) break;
    const best = useful[counts.indexOf(fewest)];
    blockers.push(best);
    rivals = rivalsLeftBy(best);
  }
  return blockers;
}
