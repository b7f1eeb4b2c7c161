// Every rule beyond the houses is a constraint: a cage, a mark, or what holds between two cells that have no mark.
// The types are those of solver/sudoku/mark.go. A new one needs a row here, its figure in figures.js, and the phrase
// play.fact.TYPE. Nothing here touches the page.

import {
  arrowRule, neighbourRule, parityRule, productRule, runRule, sandwichRule, skylineRule, sumRule,
} from "./rules.js";

/**
 * @typedef {object} Constraint
 * @property {string} type
 * @property {number[]} cells
 * @property {number} value Its number, or 0.
 *
 * @typedef {[string, number, ...number[]]} PackedMark A drawn constraint's type, value and cells.
 *
 * @typedef {object} PairRule What holds between cells that have no mark, in every puzzle of a board.
 * @property {string} type
 * @property {number[][]} pairs
 * @property {string[]} unless The types of the marks that exempt a pair.
 *
 * @typedef {object} ConstraintType
 * @property {import("./rules.js").RuleMaker} rule
 * @property {string} [byDigits] The technique that judges it by its filled digits.
 * @property {string} [byCandidates] The technique that judges it by the candidates of its cells.
 * @property {number} [span] It is judged in parts of so many cells that follow each other.
 * @property {boolean} [isDistinct] No digit repeats in it.
 * @property {boolean} [isSight] It says just that two cells differ, so they see each other.
 * @property {boolean} [isUnmarked] Nothing is drawn for it.
 * @property {boolean} [isOutside] Its number stands outside the grid.
 * @property {string} [sign] It is a cage, and this follows the number in its corner.
 * @property {string[]} [joints] What stands after its first cell, and between the others, where they are read aloud.
 */

/** @typedef {(a: number, b: number) => boolean} DigitTest */

/** @type {DigitTest} */
const areConsecutive = (a, b) => Math.abs(a - b) === 1;
/** @type {DigitTest} */
const areDouble = (a, b) => a === 2 * b || b === 2 * a;

const PARITY = { byDigits: "parity", span: 1 };
const DOT = { byDigits: "dot-partner", byCandidates: "dot-fit" };
const XV = { byDigits: "xv-partner", byCandidates: "xv-fit" };
const RISING = { rule: neighbourRule((a, b) => a < b), joints: [" < ", " < "] };
const ARITHMETIC = { byDigits: "cage-arithmetic", byCandidates: "arithmetic-fit" };
const APART = { rule: neighbourRule((a, b) => a !== b), isSight: true, isUnmarked: true };
const NO_MARK = { byDigits: "neighbour-rule", byCandidates: "neighbour-fit", isUnmarked: true };

/** @type {Record<string, ConstraintType>} */
export const CONSTRAINT_TYPES = {
  cage: { rule: sumRule, isDistinct: true, sign: "" },
  odd: { ...PARITY, rule: parityRule(1) },
  even: { ...PARITY, rule: parityRule(0) },
  white: { ...DOT, rule: neighbourRule(areConsecutive) },
  black: { ...DOT, rule: neighbourRule(areDouble) },
  x: { ...XV, rule: neighbourRule((a, b) => a + b === 10) },
  v: { ...XV, rule: neighbourRule((a, b) => a + b === 5) },
  less: { ...RISING, byDigits: "sign-limit", byCandidates: "sign-chain" },
  thermo: { ...RISING, byDigits: "thermo-range", byCandidates: "thermo-fit", isDistinct: true },
  arrow: { rule: arrowRule, byDigits: "arrow-sum", byCandidates: "arrow-fit", joints: [" = ", " + "] },
  whisper: {
    rule: neighbourRule((a, b, _, size) => 2 * Math.abs(a - b) >= size),
    byDigits: "whisper-gap",
    byCandidates: "whisper-fit",
    span: 3,
  },
  renban: { rule: runRule, byDigits: "renban-range", byCandidates: "renban-fit", isDistinct: true },
  // These two have more techniques than the others, which are in hints/outside.js.
  sandwich: { rule: sandwichRule, isOutside: true },
  skyline: { rule: skylineRule, isOutside: true },
  add: { ...ARITHMETIC, rule: sumRule, sign: "+" },
  subtract: { ...ARITHMETIC, rule: neighbourRule((a, b, value) => Math.abs(a - b) === value), sign: "−" },
  multiply: { ...ARITHMETIC, rule: productRule, sign: "×" },
  divide: { ...ARITHMETIC, rule: neighbourRule((a, b, value) => a === value * b || b === value * a), sign: "÷" },
  knight: { ...APART, byDigits: "knight-move" },
  king: { ...APART, byDigits: "king-move" },
  "not-consecutive": { ...NO_MARK, rule: neighbourRule((a, b) => !areConsecutive(a, b)) },
  "no-dot": { ...NO_MARK, rule: neighbourRule((a, b) => !areConsecutive(a, b) && !areDouble(a, b)) },
  "no-xv": { ...NO_MARK, rule: neighbourRule((a, b) => a + b !== 10 && a + b !== 5) },
};

/** @param {Constraint} constraint */
export function typeOf({ type }) {
  return CONSTRAINT_TYPES[type];
}

/**
 * @param {PackedMark[]} marks A puzzle's cages and marks.
 * @param {PairRule[]} pairRules Those of its board.
 * @returns {Constraint[]} The marks, and then the pairs that have none.
 */
export function constraintsOf(marks, pairRules) {
  const drawn = marks.map(([type, value, ...cells]) => ({ type, value, cells }));
  const unmarked = pairRules.flatMap(({ type, pairs, unless }) => {
    const exempting = drawn.filter((mark) => unless.includes(mark.type));
    const isExempt = (/** @type {number[]} */ pair) =>
      exempting.some(({ cells }) => pair.every((cell) => cells.includes(cell)));
    return pairs.filter((pair) => !isExempt(pair)).map((cells) => ({ type, value: 0, cells }));
  });
  return [...drawn, ...unmarked];
}

/**
 * @param {Constraint} constraint
 * @returns {Constraint[]} The parts in which it is judged. Most are judged whole.
 */
export function partsOf(constraint) {
  const { cells } = constraint;
  const span = Math.min(typeOf(constraint).span ?? Infinity, cells.length);
  return cells.slice(span - 1).map((_, start) => ({ ...constraint, cells: cells.slice(start, start + span) }));
}
