// The techniques for numbers outside the grid. A whole line has too many fillings to see at a glance, so the easier
// ones judge only some digits, or only a line that is nearly settled.

import { firstFinding } from "./finding.js";
import { digitMask, maskDigits } from "./masks.js";

/**
 * @typedef {import("./board.js").HintBoard} HintBoard
 * @typedef {import("./finding.js").Finding} Finding
 * @typedef {import("./marks.js").OpenPart} OpenPart
 */

/**
 * Makes a technique of what judges one line.
 * @param {string} type
 * @param {(line: OpenPart, board: HintBoard) => Finding | null} find
 * @returns {(board: HintBoard) => Finding | null}
 */
function forEachLine(type, find) {
  return (board) => firstFinding(board.drawnParts, (open) => (open.whole.type === type ? find(open, board) : null));
}

/** @param {HintBoard} board */
function crustDigits({ size }) {
  return digitMask(1) | digitMask(size);
}

/** @param {OpenPart} line */
function hasBothCrusts({ board, cells }) {
  return (crustDigits(board) & ~board.digitsIn(cells)) === 0;
}

/**
 * Keeps what a finding says of the cells before the tallest tower, if few of those are empty.
 * @param {OpenPart} line
 * @param {number} mostBlanks
 * @param {() => Finding | null} find
 */
function beforeTallest({ board, cells }, mostBlanks, find) {
  const tallest = cells.findIndex((cell) => board.digits[cell] === board.size);
  const blanks = cells.slice(0, tallest < 0 ? cells.length : tallest).filter((cell) => board.digits[cell] === 0);
  const finding = blanks.length <= mostBlanks ? find() : null;
  const remove = finding?.remove.filter(({ cell }) => blanks.includes(cell)) ?? [];
  return finding && remove.length > 0 ? { ...finding, remove } : null;
}

export const findSandwichCrusts = forEachLine("sandwich", (line, board) =>
  hasBothCrusts(line) ? null : line.findByDigits(crustDigits(board)),
);

export const findSandwichFilling = forEachLine("sandwich", (line) =>
  hasBothCrusts(line) ? line.findByDigits() : null,
);

export const findSandwichFit = forEachLine("sandwich", (line, board) =>
  line.findByCandidates(hasBothCrusts(line) ? board.allDigits : crustDigits(board)),
);

export const findSandwichLine = forEachLine("sandwich", (line) => line.findByCandidates());

/** A tower near the number must leave room for the taller ones that are seen behind it. */
export const findSkylineEdge = forEachLine("skyline", (line, { size, allDigits }) => {
  const { value } = line.whole;
  const allowed = line.cells.map((_, index) => (1 << Math.min(size - value + 1 + index, size)) - 1);
  if (value === 1) allowed[0] = digitMask(size);
  return line.findUnsupported(value === size ? maskDigits(allDigits).map(digitMask) : allowed, allDigits);
});

export const findSkylineCount = forEachLine("skyline", (line) => beforeTallest(line, 2, () => line.findByDigits()));

export const findSkylineFit = forEachLine("skyline", (line) => beforeTallest(line, 4, () => line.findByCandidates()));

export const findSkylineLine = forEachLine("skyline", (line) => line.findByCandidates());
