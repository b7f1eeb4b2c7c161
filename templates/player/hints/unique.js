// Techniques that rest on the puzzle having one solution. Each finds a pattern that could be filled in two ways if
// it were not for a few extra candidates, so one of those is true. Cages could tell the two ways apart, so these
// techniques are not for killers.

import { candidatesAmong, candidatesSeenBy, confinedToCells, firstFinding } from "./finding.js";
import { holdOnlyDigits, newFinding } from "./finding.js";
import { digitMask, maskDigits, maskIsSingle, maskMembers, maskSize, searchTightSets } from "./masks.js";

/**
 * @typedef {import("./board.js").HintBoard} HintBoard
 * @typedef {import("./finding.js").Finding} Finding
 * @typedef {{cell: number, digits: number}} Extra A cell of the pattern, and its extra candidates as a mask.
 */

const longestUniqueLoop = 12;

/**
 * Finds a ring of cells that all may hold the same two digits, with two of the cells in every house that it
 * touches. The ring of four is the unique rectangle.
 * @param {HintBoard} board
 */
export function findUniqueLoop(board) {
  if (board.hasConstraints) return null;
  const starts = board.blanks.filter((cell) => maskSize(board.marks[cell]) === 2);
  for (let length = 4; length <= longestUniqueLoop; length += 2) {
    const finding = firstFinding(starts, (cell) => extendUniqueLoop(board, [cell], length));
    if (finding) return { ...finding, technique: length === 4 ? "unique-rectangle" : "unique-loop" };
  }
  return null;
}

/**
 * @param {HintBoard} board
 * @param {number[]} ring The cells so far. Those at even positions would hold one digit, and the others the other.
 * @param {number} length
 * @returns {Finding | null}
 */
function extendUniqueLoop(board, ring, length) {
  board.work += 10 * ring.length;
  const pair = board.marks[ring[0]];
  const extras = ring.map((cell) => ({ cell, digits: board.marks[cell] & ~pair })).filter(({ digits }) => digits);
  // More than two cells with extras are of use only if they all have the same one.
  if (board.outOfWork() || (extras.length > 2 && !maskIsSingle(digitsOfExtras(extras)))) return null;
  /** @type {(cell: number) => number[]} */
  const unpairedHouses = (cell) =>
    board.memberships[cell]
      .map(({ house }) => house)
      .filter((house) => !ring.some((other) => other !== cell && board.houses[house].cells.includes(other)));
  if (ring.length === length) {
    if (extras.length === 0 || ring.some((cell) => unpairedHouses(cell).length > 0)) return null;
    return concludeFromExtras(board, ring, pair, extras) ?? loopWithLockedDigit(board, ring, pair, extras);
  }
  // Every house of the last cell needs a partner, so trying one of them is enough.
  const [house] = unpairedHouses(ring[ring.length - 1]);
  if (house === undefined) return null;
  const alike = ring.filter((_, index) => index % 2 === ring.length % 2);
  return firstFinding(board.houses[house].cells, (cell) => {
    if ((board.marks[cell] & pair) !== pair || ring.includes(cell)) return null;
    return alike.some((other) => board.sees(cell, other)) ? null : extendUniqueLoop(board, [...ring, cell], length);
  });
}

/**
 * Two cells with extras are a house's only places for one digit of the pair, so they lose the other.
 * @param {HintBoard} board
 * @param {number[]} ring
 * @param {number} pair
 * @param {Extra[]} extras
 */
function loopWithLockedDigit(board, ring, pair, extras) {
  if (extras.length !== 2) return null;
  const both = extras.map(({ cell }) => cell);
  const plain = ring.filter((cell) => !both.includes(cell));
  return firstFinding(board.housesWith(both), (house) => {
    const locked = maskDigits(pair).find((digit) => maskSize(board.places[house][digit - 1]) === 2);
    if (!locked) return null;
    return newFinding({
      houses: [house],
      cells: ring,
      digits: pair,
      remove: candidatesAmong(board, both, pair & ~digitMask(locked)),
      restsOn: [...holdOnlyDigits(plain, pair), ...confinedToCells(board, house, both, digitMask(locked))],
    });
  });
}

/**
 * Finds a "bivalue universal grave": but for the extras, every cell has two candidates, and every digit has two
 * places in a house or none.
 * @param {HintBoard} board
 */
export function findBug(board) {
  const cells = board.blanks.filter((cell) => maskSize(board.marks[cell]) > 2);
  if (board.hasConstraints || cells.length === 0 || cells.length > 8) return null;
  const places = board.places.map((ofHouse) => ofHouse.slice());
  const extras = cells.map((cell) => ({ cell, digits: 0 }));
  for (const extra of extras) {
    const memberships = board.memberships[extra.cell];
    for (const index of maskMembers(board.marks[extra.cell])) {
      if (memberships.some(({ house }) => maskSize(board.places[house][index]) <= 2)) continue;
      extra.digits |= 1 << index;
      for (const { house, place } of memberships) places[house][index] &= ~place;
    }
  }
  if (extras.some(({ cell, digits }) => maskSize(board.marks[cell] & ~digits) !== 2)) return null;
  if (places.some((ofHouse) => ofHouse.some((left) => left !== 0 && maskSize(left) !== 2))) return null;
  const finding = concludeFromExtras(board, cells, digitsOfExtras(extras), extras);
  const restsOn = board.blanks.flatMap((cell) => holdOnlyDigits([cell], board.marks[cell]));
  return finding && { ...finding, restsOn };
}

/** @param {Extra[]} extras */
function digitsOfExtras(extras) {
  return extras.reduce((all, { digits }) => all | digits, 0);
}

/**
 * One of the extras is true. So a lone cell with extras loses its other candidates, and a lone digit goes from the
 * cells that see all its places. Otherwise the cells with extras act as one cell of a naked set, whose other cells
 * are cited after the pattern.
 * @param {HintBoard} board
 * @param {number[]} pattern
 * @param {number} digits The digits to cite.
 * @param {Extra[]} extras
 */
function concludeFromExtras(board, pattern, digits, extras) {
  const holders = extras.map(({ cell }) => cell);
  const extraDigits = digitsOfExtras(extras);
  /** @type {(remove: Finding["remove"], houses: number[], helpers: number[]) => Finding | null} */
  const conclude = (remove, houses, helpers) => {
    if (remove.length === 0) return null;
    const cells = [...pattern, ...helpers];
    const fixed = holders.length === 1 ? cells.filter((cell) => cell !== holders[0]) : cells;
    const restsOn = fixed.flatMap((cell) => holdOnlyDigits([cell], board.marks[cell]));
    return newFinding({ houses, cells, digits, remove, restsOn });
  };
  if (holders.length === 1) return conclude(candidatesAmong(board, holders, ~extraDigits), [], []);
  if (maskIsSingle(extraDigits)) return conclude(candidatesSeenBy(board, holders, extraDigits), [], []);
  return firstFinding(board.housesWith(holders), (house) => {
    const others = board.houses[house].cells.filter((cell) => board.marks[cell] && !pattern.includes(cell));
    /** @type {(chosen: number, union: number) => Finding | null} The first set stands for the extras. */
    const use = (chosen, union) => {
      if ((chosen & 1) === 0) return null;
      const helpers = maskMembers(chosen >> 1).map((index) => others[index]);
      const rest = others.filter((cell) => !helpers.includes(cell));
      return conclude(candidatesAmong(board, rest, union), [house], helpers);
    };
    const sets = [extraDigits, ...others.map((cell) => board.marks[cell])];
    return firstFinding([2, 3, 4], (count) => searchTightSets(sets, count, use, board));
  });
}
