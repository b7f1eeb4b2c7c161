// Aligned pair exclusion tries every filling of two base cells. A filling is out if it repeats a digit in a house,
// or empties a cell that sees both. Such a cell is an excluder. A candidate that is in no filling goes.

import { candidatesAmong, firstFinding, newFinding } from "./finding.js";
import { digitMask, maskDigits, maskSize } from "./masks.js";

/** @typedef {import("./board.js").HintBoard} HintBoard */

/**
 * It cites the two base cells, and then the excluders.
 * @param {HintBoard} board
 */
export function findAlignedPair(board) {
  return firstFinding(board.blanks, (first) => {
    const small = board.peers[first].filter((peer) => maskSize(board.marks[peer]) === 2);
    if (small.length < 2 || board.outOfWork()) return null;
    board.work += small.length * board.blanks.length;
    return firstFinding(board.blanks, (second) => {
      const seen = small.filter((cell) => board.sees(second, cell));
      if (second === first || seen.length < 2) return null;
      board.work += 10 * seen.length;
      const digit = maskDigits(board.marks[first]).find((own) =>
        pairExcludes(board, board.marks, [first, second, ...seen], own),
      );
      if (!digit) return null;
      const excluders = seen.filter((cell) => board.marks[cell] & digitMask(digit));
      const cells = [first, second, ...excluders];
      return newFinding({
        cells,
        digits: digitMask(digit),
        remove: candidatesAmong(board, [first], digitMask(digit)),
        proves: (marks) => pairExcludes(board, marks, cells, digit),
      });
    });
  });
}

/**
 * Whether the digit in the first base cell leaves nothing for the second.
 * @param {HintBoard} board
 * @param {Int32Array} marks
 * @param {number[]} cells The base cells, and then the excluders.
 * @param {number} digit
 */
function pairExcludes(board, marks, [first, second, ...excluders], digit) {
  let options = marks[second];
  if (board.sees(first, second)) options &= ~digitMask(digit);
  for (const cell of excluders) {
    const left = marks[cell] & ~digitMask(digit);
    if (maskSize(left) === 1) options &= ~left;
  }
  return options === 0;
}
