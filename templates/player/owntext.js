// Reads a 9x9 from text that a reader typed or pasted.

import { say, withPlainDigits } from "./book.js";

/**
 * @typedef {object} TypedLine
 * @property {number} number From 1.
 * @property {string} cells Digits and points, and any character that is neither.
 * @property {boolean} mayBeRule It has only dashes, so it may be a line of the frame.
 */

const BLANK = /[0._*xX?·•–—-]/g;
const SEPARATOR = /[\s|!:,;/+"'[\]\u2500-\u257f]/g;
const FRAME = /^[\s|!:.'*+=\u2500-\u257f-]*(?:[+=\u2500-\u257f]|-{10}|-[.'*]-|[.'*]-{3})[\s|!:.'*+=\u2500-\u257f-]*$/;
const WHOLE_PUZZLE = /(?<![0-9._*-])[0-9._*-]{81}(?![0-9._*-])/;

/**
 * @param {string} line
 * @returns {boolean} Whether it is a title or a remark: it has a word that is not just x for blanks.
 */
function isProse(line) {
  return /^\s*(#|\/\/)/.test(line) || (line.match(/\p{L}{2,}/gu) ?? []).some((word) => /[^x]/i.test(word));
}

/**
 * @param {string} line
 * @returns {string} Its cells. In a row from a spreadsheet, a blank is an empty field.
 */
function cellsIn(line) {
  const fields = line.split(/[\t,;]/);
  const cells = fields.length === 9 ? fields.map((field) => field.trim() || ".").join("") : line;
  return cells.replace(SEPARATOR, "").replace(BLANK, ".");
}

/**
 * @param {string} line
 * @returns {string | undefined} Its 81 cells, where they stand together or after a colon.
 */
function wholePuzzleIn(line) {
  const afterColon = line.slice(line.lastIndexOf(":") + 1).replace(/\s/g, "");
  return (WHOLE_PUZZLE.exec(line) ?? WHOLE_PUZZLE.exec(afterColon))?.[0];
}

/**
 * @param {string} text
 * @returns {TypedLine[]} The lines that may hold cells.
 */
function typedLines(text) {
  return withPlainDigits(text).split(/\r\n?|\n/).flatMap((line, i) => {
    // A whole puzzle may stand in one line with its name or its link.
    const whole = isProse(line) && wholePuzzleIn(line);
    if (!whole && (isProse(line) || FRAME.test(line))) return [];
    const cells = cellsIn(whole || line);
    return cells ? [{ number: i + 1, cells, mayBeRule: /^[\s|–—-]+$/.test(line) }] : [];
  });
}

/**
 * @param {string} text
 * @returns {{givens: string, draft: string, problem: string}} 81 digits and points, or else what is wrong
 *   and where. The draft is the nearest grid, to be corrected.
 */
export function readOwnText(text) {
  const all = typedLines(text);
  const withoutRules = all.filter((line) => !line.mayBeRule);
  const count = (/** @type {TypedLine[]} */ lines) => lines.reduce((sum, line) => sum + line.cells.length, 0);
  // Nine dashes are an empty row only where the puzzle is short of one without them.
  const isEnough = count(withoutRules) >= 81 || withoutRules.length >= 9;
  const lines = isEnough ? withoutRules : all.filter((line) => !line.mayBeRule || line.cells.length === 9);
  const rows = lines.map(({ cells }) => (lines.length === 9 ? cells.padEnd(9, ".").slice(0, 9) : cells));
  const draft = rows.join("").replace(/[^1-9]/g, ".").padEnd(81, ".").slice(0, 81);
  const refused = (/** @type {string} */ problem) => ({ givens: "", draft, problem });

  for (const { number, cells } of lines) {
    const character = /[^1-9.]/u.exec(cells)?.[0];
    if (character) return refused(say("play.own.character", { line: number, character }));
  }
  // One row too short and another too long would add up to 81, and shift all between them.
  const isInRows = lines.filter((line) => line.cells.length === 9).length > lines.length / 2;
  const odd = isInRows && lines.find((line) => line.cells.length % 9 !== 0);
  if (odd) return refused(say("play.own.line", { line: odd.number, count: odd.cells.length }));
  if (count(lines) !== 81) return refused(say("play.own.length", { count: count(lines) }));
  const givens = lines.map((line) => line.cells).join("");
  return { givens, draft: givens, problem: "" };
}
