// An area is one house, or several side by side, so its digits have a known total. Less the cages wholly inside,
// that leaves the sum of the innies: its cells whose cages reach out. The outies are the rest of those cages.

import { candidatesAmong, firstFinding, newFinding } from "./finding.js";
import { digitMask, lowestInMask } from "./masks.js";

/**
 * @typedef {import("./board.js").HintBoard} HintBoard
 * @typedef {{houses: number[], cells: number[], sum: number}} AreaSum Innies or outies, and what they add up to.
 */

const mostHousesInArea = 4;

/** @type {WeakMap<HintBoard, AreaSum[]>} No digit is written during a hint, so a board's sums never change. */
const knownAreaSums = new WeakMap();

/**
 * Finds innies or outies whose sum places a digit or removes a candidate.
 * @param {HintBoard} board
 * @param {boolean} wide Whether to look at areas of several houses, or of one.
 * @param {number} most The most cells that a sum may have.
 */
export function findInnies(board, wide, most) {
  if (board.cages.length === 0) return null;
  const sums = knownAreaSums.get(board) ?? areasOfBoard(board).flatMap((houses) => sumsOfArea(board, houses));
  knownAreaSums.set(board, sums);
  const wanted = sums.filter(({ houses, cells }) => (houses.length > 1) === wide && cells.length <= most);
  return firstFinding(wanted, ({ houses, cells, sum }) => {
    if (cells.length === 1) {
      return newFinding({ houses, cells, sum, digits: digitMask(sum), place: { cell: cells[0], digit: sum } });
    }
    const possible = digitsAddingUp(board, cells, sum, board.marks);
    const remove = cells.flatMap((cell, index) => candidatesAmong(board, [cell], ~possible[index]));
    if (remove.length === 0) return null;
    return newFinding({
      houses,
      cells,
      sum,
      remove,
      proves: (marks, { cell, digit }) =>
        (digitsAddingUp(board, cells, sum, marks)[cells.indexOf(cell)] & digitMask(digit)) === 0,
    });
  });
}

/**
 * Lists the houses of each area, the smallest areas first.
 * @param {HintBoard} board
 */
function areasOfBoard({ houses, size, width }) {
  const areas = [];
  for (const [house, { kind, cells }] of houses.entries()) {
    const index = house - houses.findIndex((other) => other.kind === kind);
    areas.push([house]);
    if (kind === "row" || kind === "column") {
      for (let count = 2; count <= mostHousesInArea && index + count <= size; count++) {
        areas.push(Array.from({ length: count }, (_, offset) => house + offset));
      }
    } else if (kind === "box") {
      const across = size / cells.filter((cell) => cell < cells[0] + width).length;
      if ((index + 1) % across !== 0) areas.push([house, house + 1]);
      if (index + across < size) areas.push([house, house + across]);
    }
  }
  return areas.sort((a, b) => a.length - b.length);
}

/**
 * @param {HintBoard} board
 * @param {number[]} houses
 * @returns {AreaSum[]}
 */
function sumsOfArea(board, houses) {
  const area = new Set(houses.flatMap((house) => board.houses[house].cells));
  // In a figure of several grids, houses that follow each other may overlap.
  if (area.size < houses.length * board.size) return [];
  const innies = [...area].filter((cell) => board.digits[cell] === 0 && board.cageOf[cell] < 0);
  const allCaged = innies.length === 0;
  const outies = [];
  let innieSum = (houses.length * board.size * (board.size + 1)) / 2;
  for (const cell of area) innieSum -= board.digits[cell];
  let reachingSum = 0;
  for (const { cells, sum } of board.cages) {
    const inside = cells.filter((cell) => area.has(cell));
    if (inside.length === cells.length) {
      innieSum -= sum;
    } else if (inside.length > 0) {
      reachingSum += sum;
      innies.push(...inside);
      outies.push(...cells.filter((cell) => !area.has(cell)));
    }
  }
  const sums = [{ houses, cells: innies, sum: innieSum }];
  if (allCaged) sums.push({ houses, cells: outies, sum: reachingSum - innieSum });
  return sums.filter(({ cells }) => cells.length > 0);
}

/**
 * For each of the cells, the digits that it has in some filling with this sum.
 * @param {HintBoard} board
 * @param {number[]} cells
 * @param {number} sum
 * @param {Int32Array} marks
 */
function digitsAddingUp(board, cells, sum, marks) {
  const chosen = cells.map(() => 0);
  const possible = cells.map(() => 0);
  /** @type {(index: number, left: number) => boolean} */
  const fillFrom = (index, left) => {
    if (index === cells.length) return true;
    board.work += index + 1;
    let options = marks[cells[index]];
    if (index === cells.length - 1) options &= left >= 1 && left <= board.size ? digitMask(left) : 0;
    for (let earlier = 0; earlier < index; earlier++) {
      if (board.mustDiffer(cells[index], cells[earlier])) options &= ~chosen[earlier];
    }
    let working = 0;
    for (; options !== 0; options &= options - 1) {
      chosen[index] = options & -options;
      if (fillFrom(index + 1, left - lowestInMask(options) - 1)) working |= chosen[index];
    }
    possible[index] |= working;
    return working !== 0;
  };
  fillFrom(0, sum);
  return possible;
}
