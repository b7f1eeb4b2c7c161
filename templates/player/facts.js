// Puts constraints into words, for hints and for a screen reader.

import { cellName, listed, say } from "./book.js";
import { typeOf } from "./constraints.js";

/**
 * @typedef {import("./book.js").Board} Board
 * @typedef {import("./constraints.js").Constraint} Constraint
 */

/**
 * @param {Constraint} constraint
 * @param {Board} board
 * @returns {string} Such as "This thermometer rises from its bulb".
 */
export function factOf({ type, value, cells }, { size }) {
  if (type === "cage") return say("play.cage", { count: cells.length, sum: value });
  return say(`play.fact.${type}`, { value, size, gap: Math.ceil(size / 2) });
}

/**
 * @param {Constraint} mark
 * @param {Board} board
 * @returns {string} Its fact and its cells, in the order that matters to its rule.
 */
export function spokenMark(mark, board) {
  const { span, isOutside, joints } = typeOf(mark);
  const fact = factOf(mark, board);
  if (span === 1 || mark.cells.length === 1) return fact;
  const [first, ...others] = mark.cells.map((cell) => cellName(cell, board.width));
  if (isOutside) return `${fact} (${say("play.from.to", { first, last: others[others.length - 1] })})`;
  return `${fact} (${joints ? first + joints[0] + others.join(joints[1]) : listed([first, ...others])})`;
}

/**
 * @param {Constraint} cage
 * @returns {string} What stands in its corner. One cell alone needs no operation.
 */
export function cageLabel(cage) {
  return `${cage.value}${cage.cells.length > 1 ? typeOf(cage).sign : ""}`;
}
