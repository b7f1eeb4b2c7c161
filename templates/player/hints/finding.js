// What a technique reports: a pattern, what follows from it, and what it rests on.

import { maskDigits } from "./masks.js";

/**
 * @typedef {import("./board.js").HintBoard} HintBoard
 * @typedef {{cell: number, digit: number}} Candidate
 * @typedef {{cell: number, digits: number}} Absence The cell has none of the digits, which are a mask.
 *
 * @typedef {object} Finding
 * @property {string} technique
 * @property {import("../constraints.js").Constraint | null} constraint The mark or unmarked pair that it rests on.
 * @property {number[]} houses
 * @property {number[]} cells
 * @property {number} digits A mask.
 * @property {number} sum
 * @property {Candidate[]} remove
 * @property {Candidate | null} place
 * @property {Absence[]} restsOn The finding is true wherever these candidates are gone, and proves agrees.
 * @property {((marks: Int32Array, conclusion: Candidate) => boolean) | null} proves For a finding that tries the
 *   fillings of its cells: whether the conclusion follows from other candidates of those cells too.
 * @property {boolean} byPlaces The pattern is where its digits may go, so other candidates play no part in it.
 * @property {Finding | null} single The single that a direct technique leads to.
 */

/**
 * @param {Partial<Finding>} parts
 * @returns {Finding}
 */
export function newFinding(parts) {
  return {
    technique: "",
    constraint: null,
    houses: [],
    cells: [],
    digits: 0,
    sum: 0,
    remove: [],
    place: null,
    restsOn: [],
    proves: null,
    byPlaces: false,
    single: null,
    ...parts,
  };
}

/**
 * The first thing that find makes of an item.
 * @template Item
 * @param {Iterable<Item>} items
 * @param {(item: Item) => Finding | null} find
 */
export function firstFinding(items, find) {
  for (const item of items) {
    const finding = find(item);
    if (finding) return finding;
  }
  return null;
}

/**
 * The candidates that the cells have among the digits.
 * @param {HintBoard} board
 * @param {number[]} cells
 * @param {number} digits
 * @returns {Candidate[]}
 */
export function candidatesAmong(board, cells, digits) {
  const holders = cells.filter((cell) => board.marks[cell] & digits);
  return holders.flatMap((cell) => maskDigits(board.marks[cell] & digits).map((digit) => ({ cell, digit })));
}

/**
 * The candidates among the digits, in the cells that see all of the given ones.
 * @param {HintBoard} board
 * @param {number[]} cells
 * @param {number} digits
 */
export function candidatesSeenBy(board, cells, digits) {
  const peers = board.peers[cells[0]];
  board.work += peers.length;
  const seen = peers.filter((peer) => board.marks[peer] & digits && cells.every((cell) => board.sees(cell, peer)));
  return candidatesAmong(board, seen, digits);
}

/**
 * Says that the cells have no other candidates than the digits.
 * @param {number[]} cells
 * @param {number} digits
 * @returns {Absence[]}
 */
export function holdOnlyDigits(cells, digits) {
  return cells.map((cell) => ({ cell, digits: ~digits }));
}

/**
 * Says that the digits have no other places in the house than the cells.
 * @param {HintBoard} board
 * @param {number} house
 * @param {number[]} cells
 * @param {number} digits
 * @returns {Absence[]}
 */
export function confinedToCells(board, house, cells, digits) {
  return board.houses[house].cells.filter((cell) => !cells.includes(cell)).map((cell) => ({ cell, digits }));
}
