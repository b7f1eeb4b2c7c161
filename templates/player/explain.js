// Tells a hint in stages, each of which gives away a little more.

import { book, cellName, listed, say } from "./book.js";
import { typeOf } from "./constraints.js";
import { factOf } from "./facts.js";
import { findHint } from "./hints/hint.js";
import { spokenSymbol, symbolOf } from "./symbols.js";

/**
 * @typedef {import("./game.js").Game} Game
 * @typedef {ReturnType<typeof findHint>[number]} SolvingStep
 *
 * @typedef {object} HintStage
 * @property {(Node | string)[]} message
 * @property {import("./view.js").Overlay} overlay
 * @property {number[]} reveal The cells to bring into view, the most important first.
 * @property {boolean} [isOverview] All those cells are to be seen, however small that makes them.
 * @property {number} [select]
 */

/**
 * @param {string} kind Of a house.
 * @returns {string} The topic of a hidden single in it.
 */
function singleIn(kind) {
  if (kind === "box") return "hidden-single";
  return ["region", "window"].includes(kind) ? "region-single" : "line-single";
}

/**
 * @param {import("./book.js").Board} board
 * @param {SolvingStep} step A number outside the grid stands for its row or column.
 */
function housesToLookAt(board, { houses, constraint }) {
  if (!constraint || !typeOf(constraint).isOutside) return houses.map((index) => board.houses[index]);
  return board.houses.filter(({ cells }) => constraint.cells.every((cell) => cells.includes(cell)));
}

/**
 * @param {SolvingStep} step It names no house.
 * @returns {number[]}
 */
function cellsToLookAt({ constraint, cells, blockers, remove, place }) {
  if (!constraint) return cells.length === 0 && place ? [place.cell] : cells;
  const { isUnmarked, span } = typeOf(constraint);
  const changed = place ? [place.cell] : remove.map(({ cell }) => cell);
  if (span === 1) return changed;
  return isUnmarked ? [...blockers, ...cells, ...changed] : constraint.cells;
}

/**
 * @param {Game} game
 * @param {SolvingStep} step
 * @returns {{where: string, how: string, look: number[]}}
 */
function introduceStep({ board }, step) {
  const houses = housesToLookAt(board, step);
  const [house] = houses;
  const look = house ? houses.flatMap(({ cells }) => cells) : cellsToLookAt(step);
  // Numbers are plain only in a single grid. A region or a window has none.
  const isNumbered = house && board.width === board.size && `house.${house.kind}` in book.words;
  const near = house ? house.cells[Math.floor(house.cells.length / 2)] : look[0];
  const where = isNumbered
    ? say(`house.${house.kind}`, { number: house.number })
    : say("hints.around", { cell: cellName(near, board.width) });
  const name = book.techniques[step.technique === "hidden-single" ? singleIn(house.kind) : step.technique];
  return { where, look, how: step.sum > 0 ? listed([name, say("play.sum", { sum: step.sum })]) : name };
}

/**
 * @param {Game} game
 * @param {SolvingStep} step
 * @returns {string} Such as "rules out 5 in R1 C2, R1 C3; 7, 8 in R1 C2".
 */
function listRemovals({ board, section }, { remove }) {
  const digits = [...new Set(remove.map(({ digit }) => digit))].sort((a, b) => a - b);
  /** @type {Map<string, string[]>} The digits that leave the same cells are named together. */
  const byCells = new Map();
  for (const digit of digits) {
    const names = remove.filter((mark) => mark.digit === digit).map(({ cell }) => cellName(cell, board.width));
    const cells = listed(names);
    byCells.set(cells, [...(byCells.get(cells) ?? []), spokenSymbol(section, digit)]);
  }
  const lists = [...byCells].map(([cells, symbols]) => say("play.in.cells", { digit: listed(symbols), cells }));
  return say("play.rules.out", { list: lists.join(say("play.semicolon")) });
}

/**
 * @param {Game} game
 * @param {SolvingStep} step
 * @returns {string} What it rules out, after the reason where that lies in a mark.
 */
function explainRemovals(game, step) {
  const removals = listRemovals(game, step);
  if (!step.constraint) return removals;
  const fact = factOf(step.constraint, game.board);
  const further = `play.also.${step.technique}`;
  const digits = listed(step.digits.map((digit) => spokenSymbol(game.section, digit)));
  return say("play.so", { fact: further in book.words ? say(further, { fact, digits }) : fact, removals });
}

/**
 * @param {Game} game Its entries are all right, and it is not finished.
 * @returns {HintStage[]} Where to look; then each step with what it rules out; and last one cell.
 */
export function hintStages(game) {
  const { board, constraints, progress, section, solution } = game;
  const steps = findHint({ ...board, constraints, digits: [...progress.digits], solution });
  /** @type {HintStage[]} */
  const stages = [];
  /** @type {Map<number, number[]>} */
  let struck = new Map();
  for (const [i, step] of steps.entries()) {
    const { where, how, look } = introduceStep(game, step);
    const count = steps.length > 1 ? `${i + 1}/${steps.length}  ` : "";
    const named = `${count}${where} · ${how}`;
    if (i === 0) stages.push({ message: [count + where], overlay: { look }, reveal: look, isOverview: true });

    const cited = step.constraint;
    const candidates = new Map(step.candidates.map(({ cell, digits }) => [cell, digits]));
    const pattern = [...step.cells, ...step.blockers];
    if (step.place) {
      const { cell, digit } = step.place;
      stages.push({ message: [named], overlay: { look, struck }, reveal: look, isOverview: true });
      stages.push({
        message: [`${named} · ${cellName(cell, board.width)} = `, symbolOf(section, digit)],
        overlay: { look, pattern, candidates: steps.length > 1 ? candidates : undefined, struck },
        reveal: [cell],
        select: cell,
      });
      break;
    }
    struck = new Map(struck);
    for (const { cell, digit } of step.remove) struck.set(cell, [...(struck.get(cell) ?? []), digit]);
    // A cage's digits would be a long list that says little, and a mark's are in its reason.
    const digits = step.sum > 0 || step.constraint ? [] : step.digits.map((digit) => spokenSymbol(section, digit));
    stages.push({
      message: [`${named}${digits.length > 1 ? ` (${listed(digits)})` : ""} · ${explainRemovals(game, step)}`],
      overlay: { look, pattern, cited, candidates, struck },
      reveal: [...step.remove.map(({ cell }) => cell), ...step.cells],
    });
  }
  return stages;
}
