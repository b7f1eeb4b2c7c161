// Draws all of a puzzle but its digits: the lines, the marks, and what stands outside the grid.

import { typeOf } from "./constraints.js";
import { make } from "./dom.js";
import { HIGH_FIGURES, LOW_FIGURES, linesThrough, sidesAround } from "./figures.js";

/** @typedef {import("./constraints.js").Constraint} Constraint */

// These are shares of a cell.
const NUMBER_ROOM = 0.75;
const BRACKET_ROOM = 0.22;

/**
 * Grids that share more than a corner box cannot be told apart by their outline, so they get brackets.
 * @param {import("./book.js").Board} board
 * @returns {number[]} The columns at which such grids start. The rows are the same.
 */
function bracketStarts({ corners, width, size }) {
  const starts = [...new Set(corners.map((cell) => cell % width))].sort((a, b) => a - b);
  return starts.length > 1 && starts[1] < size / 2 ? starts : [];
}

export class Drawing {
  /** @param {import("./game.js").Game} game */
  constructor({ board, puzzle, drawn }) {
    this.board = board;
    this.drawn = drawn;
    /** @type {Map<Constraint, Element>} */
    this.figures = new Map();

    const outside = drawn.filter((mark) => typeOf(mark).isOutside);
    const roomFor = (/** @type {number} */ inward) =>
      outside.some(({ cells }) => cells[1] - cells[0] === inward) ? NUMBER_ROOM : 0;
    const numberRoom = Math.max(roomFor(1), roomFor(board.width));
    const starts = bracketStarts(board);
    /** The room above the grid and at its left, in cells. */
    this.margin = numberRoom + starts.length * BRACKET_ROOM + (starts.length > 0 ? 0.05 : 0);
    /** The side of the whole drawing, in cells. */
    this.span = this.margin + board.width + Math.max(roomFor(-1), roomFor(-board.width));

    this.nodes = [
      ...this.draw(LOW_FIGURES),
      ...this.gridLines(),
      make("path", { d: puzzle.outlines, class: "cage" }),
      ...this.draw(HIGH_FIGURES),
      ...starts.map((start, lane) => this.brackets(start, numberRoom + (lane + 1) * BRACKET_ROOM)),
    ];
  }

  /** @param {number} cell */
  centreOf(cell) {
    const { width } = this.board;
    return { x: (cell % width) + 0.5, y: Math.floor(cell / width) + 0.5 };
  }

  /** Thin lines go around each cell, and thick ones around each box or region, or else around the whole grid. */
  gridLines() {
    const { houses } = this.board;
    const all = [...new Set(houses.flatMap(({ cells }) => cells))];
    const blocks = houses.filter(({ kind }) => kind === "box" || kind === "region").map(({ cells }) => cells);
    const around = (/** @type {number[]} */ cells) => sidesAround(cells.map((cell) => this.centreOf(cell)));
    return [
      linesThrough("thin", ...all.flatMap((cell) => around([cell]))),
      linesThrough("thick", ...(blocks.length > 0 ? blocks : [all]).flatMap(around)),
    ];
  }

  /** @param {Record<string, import("./figures.js").Figure>} figures */
  draw(figures) {
    return Object.entries(figures).flatMap(([type, figure]) =>
      this.drawn.filter((mark) => mark.type === type).map((mark) => {
        const centres = mark.cells.map((cell) => this.centreOf(cell));
        const node = make("g", { "data-mark": type }, ...figure(centres, mark.value));
        this.figures.set(mark, node);
        return node;
      }),
    );
  }

  /**
   * @param {number} start The first column of some grids, and the first row of some.
   * @param {number} away How far outside the figure they stand.
   */
  brackets(start, away) {
    const end = start + this.board.size;
    const hook = BRACKET_ROOM * 0.6 - away;
    const above = [{ x: start, y: hook }, { x: start, y: -away }, { x: end, y: -away }, { x: end, y: hook }];
    return linesThrough("bracket", above, above.map(({ x, y }) => ({ x: y, y: x })));
  }

  /**
   * @param {Constraint[]} broken
   * @param {Constraint | null} [cited] The one that a hint speaks of.
   */
  highlight(broken, cited) {
    for (const [mark, node] of this.figures) {
      // One mark may be all the circles of a puzzle, and just one of them is meant.
      if (typeOf(mark).span === 1) continue;
      node.classList.toggle("broken", broken.includes(mark));
      node.classList.toggle("cited", mark === cited);
    }
  }
}
