// Hints: the simplest move that is open on a grid, with the eliminations that it rests on.
//
// Call findHint. It takes the easiest technique of ladder.js again and again until one places a digit, and trim.js
// then drops what that digit does not need. To add a technique, write a function that returns a finding (finding.js)
// and give it a row in the ladder. Nothing in this folder touches the page.

import { HintBoard } from "./board.js";
import { newFinding } from "./finding.js";
import { easiestFinding } from "./ladder.js";
import { digitMask, maskDigits, maskSize } from "./masks.js";
import { blockersOfSingle } from "./singles.js";
import { trimMoves } from "./trim.js";

/**
 * @typedef {import("./finding.js").Candidate} Candidate
 * @typedef {import("./trim.js").Move} Move
 *
 * @typedef {object} Step
 * @property {string} technique A name from the ladder, or "trial" for a digit that is taken from the solution.
 * @property {import("../constraints.js").Constraint | null} constraint The mark or unmarked pair that it rests on.
 * @property {number[]} houses Indexes of houses. The first is where to look.
 * @property {number[]} cells The pattern, or a chain's cells in order. Of a cage, only the empty cells.
 * @property {number[]} digits The pattern's digits.
 * @property {number} sum What the cells add up to in a killer technique, and else 0.
 * @property {{cell: number, digits: number[]}[]} candidates Those that a reader must see, as they stand before it.
 * @property {Candidate[]} remove
 * @property {Candidate | null} place
 * @property {number[]} blockers For a single, filled cells that rule out the other places or the other digits.
 *   For a step on a mark, the filled cells that it rests on.
 */

/**
 * Lists the steps up to and including the first that places a digit.
 * @param {import("./board.js").HintGrid} grid It has a blank cell, and one solution.
 * @returns {Step[]}
 */
export function findHint(grid) {
  const board = new HintBoard(grid);
  const trial = trialMove(board, grid.solution);
  return trimMoves(movesToPlacement(board) ?? [trial]).map((move) => stepOfMove(board, move));
}

/** @param {HintBoard} board */
function movesToPlacement(board) {
  /** @type {Move[]} */
  const moves = [];
  let finding = easiestFinding(board);
  while (finding) {
    moves.push({ finding, marks: board.marks.slice() });
    if (finding.place) return moves;
    for (const { cell, digit } of finding.remove) board.erase(cell, digit);
    finding = finding.single ?? easiestFinding(board);
  }
  return null;
}

/**
 * Gives away the cell with the fewest candidates.
 * @param {HintBoard} board
 * @param {number[]} solution
 * @returns {Move}
 */
function trialMove({ blanks, marks }, solution) {
  const cell = blanks.reduce((best, next) => (maskSize(marks[next]) < maskSize(marks[best]) ? next : best));
  const digit = solution[cell];
  const finding = newFinding({ technique: "trial", cells: [cell], digits: digitMask(digit), place: { cell, digit } });
  return { finding, marks: marks.slice() };
}

/**
 * @param {HintBoard} board
 * @param {Move} move
 * @returns {Step}
 */
function stepOfMove(board, { finding, marks }) {
  const { technique, constraint, houses, digits, sum, remove, place, byPlaces } = finding;
  const relevant = byPlaces ? digits : board.allDigits;
  const cells = finding.cells.filter((cell) => marks[cell] & relevant);
  const shown = new Map(cells.map((cell) => [cell, marks[cell] & relevant]));
  for (const { cell, digit } of remove) shown.set(cell, (shown.get(cell) ?? 0) | digitMask(digit));
  const filled = constraint ? finding.cells.filter((cell) => board.digits[cell] > 0) : [];
  return {
    technique,
    constraint,
    houses,
    cells,
    digits: maskDigits(digits),
    sum,
    candidates: [...shown].map(([cell, mask]) => ({ cell, digits: maskDigits(mask) })),
    remove,
    place,
    blockers: technique.endsWith("-single") ? blockersOfSingle(board, finding) : filled,
  };
}
