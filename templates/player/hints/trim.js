// Cuts the way to a placement down to the eliminations that it rests on.

import { digitMask } from "./masks.js";

/**
 * @typedef {import("./finding.js").Candidate} Candidate
 * @typedef {import("./finding.js").Finding} Finding
 * @typedef {{finding: Finding, marks: Int32Array}} Move A finding, with the candidates as they stand before it.
 */

/**
 * Goes back from the placement, and undoes each removal that the later moves can do without. The marks of the moves
 * that are left are brought into line.
 * @param {Move[]} moves The last one places a digit.
 */
export function trimMoves(moves) {
  const kept = moves.slice(-1);
  for (const move of moves.slice(0, -1).reverse()) {
    const needed = [];
    for (const removal of move.finding.remove) {
      if (!tryToUndoRemoval(kept, removal)) needed.push(removal);
    }
    if (needed.length > 0) kept.unshift({ finding: { ...move.finding, remove: needed }, marks: move.marks });
  }
  return kept;
}

/**
 * Puts a candidate back into the marks of the moves, unless one of them would then be false.
 * @param {Move[]} moves
 * @param {Candidate} removal
 */
function tryToUndoRemoval(moves, { cell, digit }) {
  for (const { marks } of moves) marks[cell] |= digitMask(digit);
  if (moves.every((move) => moveSurvivesChange(move, cell))) return true;
  for (const { marks } of moves) marks[cell] &= ~digitMask(digit);
  return false;
}

/**
 * Whether a move is still true, when only this cell has gained a candidate.
 * @param {Move} move
 * @param {number} cell
 */
function moveSurvivesChange({ finding, marks }, cell) {
  const { restsOn, proves, cells, place, remove } = finding;
  if (restsOn.some((absence) => absence.cell === cell && marks[cell] & absence.digits)) return false;
  if (!proves || !cells.includes(cell)) return true;
  return (place ? [place] : remove).every((conclusion) => proves(marks, conclusion));
}
