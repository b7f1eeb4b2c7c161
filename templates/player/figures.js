// Draws each type of mark. A cell has a side of 1, and board.css has the colours and the widths of the lines.

import { make } from "./dom.js";

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {(centres: Point[], value: number) => Element[]} Figure It takes the centres of the mark's cells.
 */

const BULB_RADIUS = 0.39;
const DOT_RADIUS = 0.11;

/**
 * @param {string} className
 * @param {Point[][]} lines
 */
export function linesThrough(className, ...lines) {
  const d = lines.map((points) => `M${points.map(({ x, y }) => `${x.toFixed(3)} ${y.toFixed(3)}`).join("L")}`);
  return make("path", { class: className, d: d.join("") });
}

/**
 * @param {string} className
 * @param {Point} centre
 * @param {number} radius
 */
function circleAt(className, { x, y }, radius) {
  return make("circle", { class: className, cx: `${x}`, cy: `${y}`, r: `${radius}` });
}

/**
 * @param {Point} from
 * @param {Point} to
 * @returns {(ahead: number, aside?: number) => Point} Gives points as seen from the one, facing the other.
 */
function facing(from, to) {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const [across, down] = [(to.x - from.x) / length, (to.y - from.y) / length];
  return (ahead, aside = 0) => ({
    x: from.x + ahead * across - aside * down,
    y: from.y + ahead * down + aside * across,
  });
}

/** @type {(className: string) => Figure} */
const dotFigure = (className) => ([a, b]) => [circleAt(className, facing(a, b)(0.5), DOT_RADIUS)];

/**
 * A letter is drawn as lines, since type this small would be too thin.
 * @param {number[][][]} strokes Their points, from -1 to 1.
 * @returns {Figure}
 */
function letterFigure(strokes) {
  return ([a, b]) => {
    const middle = facing(a, b)(0.5);
    const lines = strokes.map((points) => points.map(([x, y]) => ({ x: middle.x + 0.08 * x, y: middle.y + 0.1 * y })));
    return [circleAt("clearing", middle, 0.17), linesThrough("sign", ...lines)];
  };
}

/** @type {Figure} */
function signFigure([smaller, larger]) {
  const at = facing(smaller, larger);
  return [circleAt("clearing", at(0.5), 0.16), linesThrough("sign", [at(0.58, -0.11), at(0.41), at(0.58, 0.11)])];
}

/** @type {Figure} */
function arrowFigure([circle, ...shaft]) {
  const [beforeTip, last] = [circle, ...shaft].slice(-2);
  const back = facing(last, beforeTip);
  const line = [facing(circle, shaft[0])(BULB_RADIUS), ...shaft.slice(0, -1), back(-0.25)];
  const head = [back(-0.03, -0.19), back(-0.25), back(-0.03, 0.19)];
  return [circleAt("shaft", circle, BULB_RADIUS), linesThrough("shaft", line, head)];
}

/** @type {Figure} */
function numberFigure([first, second], value) {
  const { x, y } = facing(first, second)(-0.9);
  // Browsers set type badly at a size below 1, so it is set large and then scaled.
  return [make("text", { transform: `translate(${x} ${y}) scale(0.01)` }, `${value}`)];
}

/**
 * @param {Point[]} centres Of some cells.
 * @returns {Point[][]} Those of their sides that they do not share with each other.
 */
export function sidesAround(centres) {
  return centres.flatMap((centre) =>
    [[0, 1], [1, 0], [0, -1], [-1, 0]]
      .map(([across, down]) => ({ x: centre.x + across, y: centre.y + down }))
      .filter((next) => !centres.some(({ x, y }) => x === next.x && y === next.y))
      .map((next) => [-0.5, 0.5].map((aside) => facing(centre, next)(0.5, aside))),
  );
}

/** @type {Figure} */
const heavyCageFigure = (centres) => [linesThrough("heavy", ...sidesAround(centres))];

/**
 * By type, from the lowest to the highest. These lie under the grid's lines.
 * @type {Record<string, Figure>}
 */
export const LOW_FIGURES = {
  odd: (centres) => centres.map((centre) => circleAt("shade", centre, 0.42)),
  even: (centres) =>
    centres.map(({ x, y }) =>
      make("rect", { class: "shade", x: `${x - 0.39}`, y: `${y - 0.39}`, width: "0.78", height: "0.78" }),
    ),
  renban: (centres) => [linesThrough("tube", centres), linesThrough("bore", centres)],
  thermo: (centres) => [circleAt("shade", centres[0], BULB_RADIUS), linesThrough("stem", centres)],
  whisper: (centres) => [linesThrough("thread", centres), linesThrough("beads", centres)],
  arrow: arrowFigure,
};

/**
 * These lie over the grid's lines. A killer's cages come with the puzzle, as one path.
 * @type {Record<string, Figure>}
 */
export const HIGH_FIGURES = {
  add: heavyCageFigure,
  subtract: heavyCageFigure,
  multiply: heavyCageFigure,
  divide: heavyCageFigure,
  less: signFigure,
  x: letterFigure([[[-1, -1], [1, 1]], [[1, -1], [-1, 1]]]),
  v: letterFigure([[[-1, -1], [0, 1], [1, -1]]]),
  white: dotFigure("white-dot"),
  black: dotFigure("black-dot"),
  sandwich: numberFigure,
  skyline: numberFigure,
};
