// A wing is a pivot with two pincers of two candidates each. Whatever the pivot holds, the digit that the pincers
// share is in one of the three cells.

import { candidatesSeenBy, firstFinding, holdOnlyDigits, newFinding } from "./finding.js";
import { maskIsSingle, maskSize } from "./masks.js";

/**
 * @param {import("./board.js").HintBoard} board
 * @param {number} pivotSize The pivot of an XY-wing has two candidates; that of an XYZ-wing has all three.
 */
export function findWing(board, pivotSize) {
  const { marks } = board;
  return firstFinding(board.blanks, (pivot) => {
    if (maskSize(marks[pivot]) !== pivotSize) return null;
    board.work += board.peers[pivot].length;
    const pincers = board.peers[pivot].filter(
      (peer) => maskSize(marks[peer]) === 2 && maskSize(marks[peer] | marks[pivot]) === 3,
    );
    return firstFinding(pincers.entries(), ([index, first]) =>
      firstFinding(pincers.slice(index + 1), (second) => {
        const shared = marks[first] & marks[second];
        const digits = marks[first] | marks[second];
        if (!maskIsSingle(shared) || digits !== (marks[pivot] | shared)) return null;
        const remove = candidatesSeenBy(board, [first, second, pivot].slice(0, pivotSize), shared);
        if (remove.length === 0) return null;
        const cells = [pivot, first, second];
        const restsOn = cells.flatMap((cell) => holdOnlyDigits([cell], marks[cell]));
        return newFinding({ cells, digits, remove, restsOn });
      }),
    );
  });
}
