// The techniques, in the order of the ladder by which puzzles are graded (solver/internal/logic/ladder.go).
// Up to the XYZ-wing they find the very steps that the grader does. Above it they leave out aligned triples and a
// few rare forms of the others, so a hint may there be harder than the grade.

import { findAlignedPair } from "./aligned.js";
import { findCageCombination, findCageFit, findCageLock, findCageRemainder } from "./cages.js";
import { findChain } from "./chains.js";
import { findInnies } from "./innies.js";
import { findLockedDigit } from "./locked.js";
import { findMarkFit, findMarkLimit, findMarkLock, findMarkSingle, findParityCount } from "./marks.js";
import { findForcingNet } from "./nets.js";
import {
  findSandwichCrusts, findSandwichFilling, findSandwichFit, findSandwichLine,
  findSkylineCount, findSkylineEdge, findSkylineFit, findSkylineLine,
} from "./outside.js";
import { findMarkPointing, findPairLimit } from "./pairs.js";
import { findFish, findHiddenSet, findNakedSet } from "./sets.js";
import { findHiddenSingle, findLastCell, findNakedSingle } from "./singles.js";
import { findBug, findUniqueLoop } from "./unique.js";
import { findWing } from "./wings.js";

/**
 * @typedef {import("./board.js").HintBoard} HintBoard
 * @typedef {import("./finding.js").Finding} Finding
 */

/**
 * A finding takes the name of its row, unless it has named itself.
 * Those of marks take theirs from the table in constraints.js. A direct technique has the name of its plain form.
 * @type {[string, (board: HintBoard) => Finding | null][]}
 */
const hintLadder = [
  ["last-cell", findLastCell],
  ["cage-remainder", findCageRemainder],
  ["hidden-single", (board) => findHiddenSingle(board, board.blocks)],
  ["cage-combination", findCageCombination],
  ["", findPairLimit],
  ["", findMarkLimit],
  ["sandwich-crusts", findSandwichCrusts],
  ["skyline-edge", findSkylineEdge],
  ["sandwich-filling", findSandwichFilling],
  ["skyline-count", findSkylineCount],
  ["mark-single", findMarkSingle],
  ["hidden-single", (board) => findHiddenSingle(board, board.lines)],
  ["innie-outie", (board) => findInnies(board, false, 1)],
  ["pointing", (board) => findLockedDigit(board, board.blocks, true)],
  ["claiming", (board) => findLockedDigit(board, board.lines, true)],
  ["hidden-pair", (board) => findHiddenSet(board, 2, true)],
  ["parity-count", findParityCount],
  ["cage-fit", findCageFit],
  ["", findMarkFit],
  ["sandwich-fit", findSandwichFit],
  ["skyline-fit", findSkylineFit],
  ["cage-lock", findCageLock],
  ["naked-single", findNakedSingle],
  ["wide-innie-outie", (board) => findInnies(board, true, 1)],
  ["hidden-triple", (board) => findHiddenSet(board, 3, true)],
  ["pointing", (board) => findLockedDigit(board, board.blocks, false)],
  ["mark-pointing", findMarkPointing],
  ["claiming", (board) => findLockedDigit(board, board.lines, false)],
  ["mark-lock", findMarkLock],
  ["naked-pair", (board) => findNakedSet(board, 2)],
  ["innie-outie-set", (board) => findInnies(board, false, 3)],
  ["sandwich-line", findSandwichLine],
  ["skyline-line", findSkylineLine],
  ["x-wing", (board) => findFish(board, 2)],
  ["hidden-pair", (board) => findHiddenSet(board, 2, false)],
  ["naked-triple", (board) => findNakedSet(board, 3)],
  ["swordfish", (board) => findFish(board, 3)],
  ["hidden-triple", (board) => findHiddenSet(board, 3, false)],
  ["xy-wing", (board) => findWing(board, 2)],
  ["wide-innie-outie-set", (board) => findInnies(board, true, 4)],
  ["xyz-wing", (board) => findWing(board, 3)],
  ["unique-rectangle", findUniqueLoop],
  ["naked-quad", (board) => findNakedSet(board, 4)],
  ["jellyfish", (board) => findFish(board, 4)],
  ["hidden-quad", (board) => findHiddenSet(board, 4, false)],
  ["bug", findBug],
  ["aligned-pair", findAlignedPair],
  ["forcing-chain", findChain],
  ["nishio", (board) => findForcingNet(board, { dynamic: true, oneDigit: true })],
  ["multiple-chains", (board) => findForcingNet(board, { dynamic: false, oneDigit: false })],
  ["dynamic-chains", (board) => findForcingNet(board, { dynamic: true, oneDigit: false })],
];

/**
 * Gives null where no technique finds anything, or the work has run out.
 * @param {HintBoard} board
 */
export function easiestFinding(board) {
  for (const [technique, find] of hintLadder) {
    if (board.outOfWork()) break;
    board.work += board.digits.length;
    const finding = find(board);
    if (finding) return { ...finding, technique: finding.technique || technique };
  }
  return null;
}
