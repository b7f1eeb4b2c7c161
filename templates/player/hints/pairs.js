// The techniques for what holds between cells that have no mark, such as those a knight's move apart.

import { supportOf } from "../support.js";
import { candidatesAmong, confinedToCells, firstFinding, newFinding } from "./finding.js";
import { digitMask, maskDigits } from "./masks.js";

/**
 * @typedef {import("./board.js").HintBoard} HintBoard
 * @typedef {import("./marks.js").OpenPart} OpenPart
 */

/**
 * Takes what a filled cell rules out from all the cells that one rule pairs it with.
 * @param {HintBoard} board
 */
export function findPairLimit(board) {
  return firstFinding(board.unmarkedParts, (open) => {
    const filled = open.cells.find((cell) => board.digits[cell] > 0);
    if (filled === undefined || !open.findByDigits()) return null;
    const alike = board.pairsAt[filled].filter(({ type }) => type === open.type);
    return newFinding({
      technique: open.type.byDigits,
      constraint: open.whole,
      cells: [filled],
      digits: digitMask(board.digits[filled]),
      remove: alike.flatMap((pair) => pair.findByDigits()?.remove ?? []),
    });
  });
}

/** @type {WeakMap<OpenPart, number[]>} */
const knownRivals = new WeakMap();

/**
 * @param {OpenPart} pair Its rule is the same from either cell.
 * @param {number} digit In one cell.
 * @returns {number} The digits that the other cannot have, leaving aside that the two may share a house.
 */
function rivalsAcross(pair, digit) {
  const { size, allDigits } = pair.board;
  const alone = { size, work: 0, areApart: () => false };
  const rivals =
    knownRivals.get(pair) ??
    maskDigits(allDigits).map((own) => allDigits & ~supportOf(alone, pair.part, [digitMask(own), allDigits])[1]);
  knownRivals.set(pair, rivals);
  return rivals[digit - 1];
}

/**
 * The digits that, written into a cell, would keep a digit out of a place.
 * @param {HintBoard} board
 * @param {number} cell
 * @param {number} place
 * @param {number} digit
 */
function digitsThatBlock(board, cell, place, digit) {
  if (cell === place) return ~digitMask(digit);
  const pairs = board.pairsAt[place].filter(({ cells }) => cells.includes(cell));
  board.work += board.pairsAt[place].length;
  return pairs.reduce((all, pair) => all | rivalsAcross(pair, digit), board.sees(place, cell) ? digitMask(digit) : 0);
}

/**
 * Removes a candidate that would leave a digit no place in a house.
 * @param {HintBoard} board
 */
export function findMarkPointing(board) {
  if (board.unmarkedParts.length === 0) return null;
  return firstFinding(board.houses.keys(), (house) =>
    firstFinding(maskDigits(board.allDigits), (digit) => pointFromHouse(board, house, digit)),
  );
}

/**
 * @param {HintBoard} board
 * @param {number} house
 * @param {number} digit
 */
function pointFromHouse(board, house, digit) {
  const cells = board.cellsAt(house, board.places[house][digit - 1]);
  if (cells.length < 2) return null;
  const digits = digitMask(digit);
  for (const place of cells) {
    for (const pair of board.pairsAt[place]) {
      const cell = pair.blanks.find((blank) => blank !== place);
      if (cell === undefined) continue;
      let fatal = board.marks[cell] & rivalsAcross(pair, digit);
      for (const other of cells) fatal &&= fatal & digitsThatBlock(board, cell, other, digit);
      if (fatal === 0) continue;
      const remove = candidatesAmong(board, [cell], fatal);
      const restsOn = confinedToCells(board, house, cells, digits);
      return newFinding({ constraint: pair.whole, houses: [house], cells, digits, remove, restsOn, byPlaces: true });
    }
  }
  return null;
}
