// A grid with the candidates that its digits leave. Techniques read it, and a hint erases candidates from it.

import { openPartsOf } from "./marks.js";
import { digitMask, maskMembers } from "./masks.js";

/**
 * @typedef {object} HintHouse
 * @property {string} kind One of box, region, window, column, row and diagonal. Houses are listed in that order.
 * @property {number[]} cells
 *
 * @typedef {import("../constraints.js").Constraint} Constraint
 *
 * @typedef {object} HintGrid
 * @property {number} size The number of digits.
 * @property {number} width The number of cells along a side of the whole figure.
 * @property {number[]} corners The top left cell of each grid of the figure.
 * @property {HintHouse[]} houses
 * @property {Constraint[]} constraints
 * @property {number[]} digits For each cell its digit, 0 for a blank, or -1 for a gap. All must be right.
 * @property {number[]} solution
 *
 * @typedef {object} OpenCage What is left of a cage.
 * @property {number[]} cells The empty ones.
 * @property {number} sum What they add up to.
 * @property {number} placed The digits of its filled cells.
 *
 * @typedef {object} Crossing Where another house shares two cells or more with this one.
 * @property {number} other
 * @property {number} here The shared places in this house.
 * @property {number} there The shared places in the other.
 */

/** The work after which a hint gives up. A unit is about one look at a candidate. */
const hintWorkLimit = 10_000_000;

export class HintBoard {
  /** @param {HintGrid} grid */
  constructor({ size, width, corners, houses, constraints, digits }) {
    this.size = size;
    this.width = width;
    this.houses = houses;
    this.digits = digits;
    this.allDigits = (1 << size) - 1;
    this.work = 0;
    /** The number of candidates that have been erased. */
    this.erased = 0;
    this.blanks = [...digits.keys()].filter((cell) => digits[cell] === 0);
    /** The houses that are boxes or the like. */
    this.blocks = [...houses.keys()].filter((house) => ["box", "region", "window"].includes(houses[house].kind));
    this.lines = [...houses.keys()].slice(this.blocks.length);
    /** The columns of each grid, and then the rows of each. Grids that overlap may share some. */
    this.sides = [
      ...corners.map((corner) => this.linesFrom(corner, "column", 1)),
      ...corners.map((corner) => this.linesFrom(corner, "row", width)),
    ];

    /** @type {{house: number, place: number}[][]} For each cell, its houses, and its place in each as a mask. */
    this.memberships = digits.map(() => []);
    houses.forEach(({ cells }, house) => {
      cells.forEach((cell, index) => this.memberships[cell].push({ house, place: 1 << index }));
    });
    this.crossings = houses.map((_, house) => this.findCrossings(house));
    /** Digits that could be swapped prove nothing where there is a constraint. */
    this.hasConstraints = constraints.length > 0;
    const cages = constraints.filter(({ type }) => type === "cage");
    const parts = openPartsOf(this, constraints.filter(({ type }) => type !== "cage"));
    this.drawnParts = parts.filter(({ type }) => !type.isUnmarked);
    this.unmarkedParts = parts.filter(({ type }) => type.isUnmarked);
    /** @type {import("./marks.js").OpenPart[][]} For each cell, the unmarked pairs that it is in. */
    this.pairsAt = digits.map(() => []);
    for (const pair of this.unmarkedParts) pair.cells.forEach((cell) => this.pairsAt[cell].push(pair));

    /** @type {number[][]} For each empty cell, the other empty cells that it sees. */
    this.peers = digits.map(() => []);
    this.sight = new Uint8Array(digits.length ** 2);
    this.blanks.forEach((cell) => this.findPeers(cell));

    /** For each cell, the index of its cage among those with empty cells, or -1. */
    this.cageOf = digits.map(() => -1);
    const unfinished = cages.filter(({ cells }) => cells.some((cell) => digits[cell] === 0));
    this.cages = unfinished.map((cage, index) => this.openCage(cage, index));

    /** For each cell, its candidates. */
    this.marks = new Int32Array(digits.length);
    /** For each house, and each digit counted from 0, the places where the digit may go. */
    this.places = houses.map(() => new Int32Array(size));
    /** For each house, its empty places. */
    this.empty = houses.map(() => 0);
    const taken = houses.map(({ cells }) => this.digitsIn(cells));
    this.blanks.forEach((cell) => this.markCell(cell, taken));
  }

  /**
   * @param {number} corner Of a grid.
   * @param {string} kind
   * @param {number} step From the first cell of one line to that of the next.
   */
  linesFrom(corner, kind, step) {
    return Array.from({ length: this.size }, (_, index) =>
      this.houses.findIndex((house) => house.kind === kind && house.cells[0] === corner + index * step),
    );
  }

  /** @param {number} house */
  findCrossings(house) {
    /** @type {Map<number, Crossing>} */
    const crossings = new Map();
    this.houses[house].cells.forEach((cell, index) => {
      for (const member of this.memberships[cell]) {
        const crossing = crossings.get(member.house) ?? { other: member.house, here: 0, there: 0 };
        crossing.here |= 1 << index;
        crossing.there |= member.place;
        crossings.set(member.house, crossing);
      }
    });
    return [...crossings.values()]
      .filter(({ other, here }) => other !== house && (here & (here - 1)) !== 0)
      .sort((a, b) => a.other - b.other);
  }

  /** @param {number} cell */
  findPeers(cell) {
    const houses = this.memberships[cell].map(({ house }) => this.houses[house]);
    for (const { cells } of [...houses, ...this.pairsAt[cell].filter(({ type }) => type.isSight)]) {
      for (const peer of cells) {
        if (peer === cell || this.sees(cell, peer)) continue;
        this.sight[cell * this.digits.length + peer] = 1;
        if (this.digits[peer] === 0) this.peers[cell].push(peer);
      }
    }
  }

  /**
   * @param {Constraint} cage
   * @param {number} index
   * @returns {OpenCage}
   */
  openCage({ value, cells }, index) {
    for (const cell of cells) this.cageOf[cell] = index;
    return {
      cells: cells.filter((cell) => this.digits[cell] === 0),
      sum: cells.reduce((left, cell) => left - this.digits[cell], value),
      placed: this.digitsIn(cells),
    };
  }

  /**
   * @param {number} cell
   * @param {number[]} taken For each house, the digits that it has.
   */
  markCell(cell, taken) {
    let marks = this.allDigits;
    if (this.cageOf[cell] >= 0) marks &= ~this.cages[this.cageOf[cell]].placed;
    for (const { house } of this.memberships[cell]) marks &= ~taken[house];
    this.marks[cell] = marks;
    for (const { house, place } of this.memberships[cell]) {
      this.empty[house] |= place;
      for (const index of maskMembers(marks)) this.places[house][index] |= place;
    }
  }

  /** @param {number[]} cells */
  digitsIn(cells) {
    return cells.reduce((mask, cell) => (this.digits[cell] > 0 ? mask | digitMask(this.digits[cell]) : mask), 0);
  }

  /**
   * Whether an empty cell shares a house with another cell, or is a forbidden move away from it.
   * @param {number} blank
   * @param {number} other
   */
  sees(blank, other) {
    return this.sight[blank * this.digits.length + other] === 1;
  }

  /**
   * Whether two cells see each other, of which at least one is empty.
   * @param {number} a
   * @param {number} b
   */
  areApart(a, b) {
    return this.sees(a, b) || this.sees(b, a);
  }

  /**
   * Whether an empty cell sees another cell, or shares a cage with it.
   * @param {number} blank
   * @param {number} other
   */
  mustDiffer(blank, other) {
    return this.sees(blank, other) || (this.cageOf[blank] >= 0 && this.cageOf[blank] === this.cageOf[other]);
  }

  /**
   * @param {number} house
   * @param {number} places
   */
  cellsAt(house, places) {
    return maskMembers(places).map((index) => this.houses[house].cells[index]);
  }

  /**
   * The houses that hold all of the cells.
   * @param {number[]} cells
   */
  housesWith(cells) {
    const houses = this.memberships[cells[0]].map(({ house }) => house);
    return houses.filter((house) => cells.every((cell) => this.houses[house].cells.includes(cell)));
  }

  /**
   * @param {number} cell
   * @param {number} digit
   */
  erase(cell, digit) {
    this.erased++;
    this.marks[cell] &= ~digitMask(digit);
    for (const { house, place } of this.memberships[cell]) this.places[house][digit - 1] &= ~place;
  }

  outOfWork() {
    return this.work > hintWorkLimit;
  }
}
