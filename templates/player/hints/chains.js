// Chains without branches. Suppose that a candidate is true: a weak link makes another false, and a choice of two
// then makes a third true. A path back to the start is a cycle, and a path that makes the start false removes it.

import { candidatesSeenBy } from "./finding.js";
import { linkGraphOf } from "./links.js";
import { digitMask } from "./masks.js";

/**
 * @typedef {import("./finding.js").Finding} Finding
 * @typedef {import("./links.js").Choice} Choice
 * @typedef {import("./links.js").LinkGraph} LinkGraph
 * @typedef {{from: number, off: number, on: number, choice: Choice}} Hop If from is true, off is false and on true.
 *
 * @typedef {object} ChainStyle
 * @property {boolean} inHouses Whether it uses the last two places of a digit in a house.
 * @property {boolean} inCells Whether it uses the last two candidates of a cell.
 * @property {[string, number]} cycle The name and lowest rating of its cycles.
 * @property {[string, number] | null} chain
 */

/** @type {ChainStyle[]} */
const chainStyles = [
  { inHouses: true, inCells: false, cycle: ["x-cycle", 65], chain: ["x-chain", 66] },
  { inHouses: false, inCells: true, cycle: ["y-cycle", 65], chain: null },
  { inHouses: true, inCells: true, cycle: ["mixed-cycle", 70], chain: ["forcing-chain", 70] },
];

/**
 * Finds the easiest cycle or forcing chain.
 * @param {import("./board.js").HintBoard} board
 */
export function findChain(board) {
  const search = new ChainSearch(linkGraphOf(board));
  for (const style of chainStyles) search.tryStyle(style);
  return search.best;
}

/**
 * Orders chains by their rating, and then by their length. The rating rises by a tenth for each of 4, 6, 8, 12, 16,
 * 24, ... that the number of nodes, less two, exceeds.
 * @param {number} base The rating of a short chain, in tenths.
 * @param {number} nodes
 */
function rankOfChain(base, nodes) {
  let tenths = 0;
  for (let bound = 4; nodes - 2 > bound; tenths++) bound += bound / (tenths % 2 === 0 ? 2 : 3);
  return (base + tenths) * 10_000 + nodes;
}

class ChainSearch {
  /** @param {LinkGraph} graph */
  constructor(graph) {
    this.graph = graph;
    this.board = graph.board;
    /** @type {(Hop | null)[]} For each node, the hop by which the search reached it. */
    this.arrivals = graph.nodes.map(() => null);
    /** @type {Finding | null} */
    this.best = null;
    this.rank = Infinity;
  }

  /** @param {ChainStyle} style */
  tryStyle(style) {
    if (rankOfChain(style.cycle[1], 4) >= this.rank) return;
    const { board, choices, choicesOf, allLinks, digitLinks } = this.graph;
    const links = style.inCells ? allLinks : digitLinks;
    /** @type {(choice: Choice) => boolean} */
    const usable = ({ nodes, house }) => nodes.length === 2 && (house < 0 ? style.inCells : style.inHouses);
    const pairs = choicesOf.map((indexes) => indexes.map((index) => choices[index]).filter(usable));
    const hops = links.map((linked, from) => {
      board.work += 4 * linked.length;
      const found = [];
      for (const off of linked) {
        for (const choice of pairs[off]) {
          const on = choice.nodes[choice.nodes[0] === off ? 1 : 0];
          if (on !== from) found.push({ from, off, on, choice });
        }
      }
      return found;
    });
    for (let start = 0; start < hops.length && !board.outOfWork(); start++) {
      if (style.chain || pairs[start].length > 0) this.searchFrom(style, start, hops, links[start]);
    }
  }

  /**
   * Follows hops breadth first, for as long as a better chain could come of it.
   * @param {ChainStyle} style
   * @param {number} start
   * @param {Hop[][]} hops For each node, those that leave it.
   * @param {number[]} rivals The nodes that make the start false.
   */
  searchFrom(style, start, hops, rivals) {
    const { arrivals, board } = this;
    arrivals.fill(null);
    const queue = [start];
    let done = 0;
    for (let length = 2; done < queue.length && rankOfChain(style.cycle[1], length) < this.rank; length += 2) {
      for (const end = queue.length; done < end; done++) {
        const from = queue[done];
        if (style.chain && rivals.includes(from)) this.considerChain(style.chain, this.pathTo(from));
        board.work += hops[from].length + length;
        for (const hop of hops[from]) {
          if (hop.on === start) {
            this.considerCycle(style.cycle, [...this.pathTo(from), hop]);
          } else if (!arrivals[hop.on]) {
            arrivals[hop.on] = hop;
            queue.push(hop.on);
          }
        }
      }
    }
  }

  /** @param {number} node */
  pathTo(node) {
    const path = [];
    for (let hop = this.arrivals[node]; hop; hop = this.arrivals[hop.from]) path.push(hop);
    return path.reverse();
  }

  /**
   * @param {[string, number]} kind
   * @param {Hop[]} path
   */
  considerChain([technique, rating], path) {
    const rank = rankOfChain(rating, 2 * path.length + 2);
    if (rank < this.rank) this.keep(technique, rank, path, [this.graph.nodes[path[0].from]]);
  }

  /**
   * Removes what sees both ends of a weak link: around a cycle, one of them is true.
   * @param {[string, number]} kind
   * @param {Hop[]} path
   */
  considerCycle([technique, rating], path) {
    const rank = rankOfChain(rating, 2 * path.length);
    if (rank >= this.rank) return;
    const { board, nodes } = this.graph;
    const ends = path.map(({ from, off }) => [nodes[from], nodes[off]]);
    const seen = ends
      .filter(([a, b]) => a.digit === b.digit)
      .flatMap(([a, b]) => candidatesSeenBy(board, [a.cell, b.cell], digitMask(a.digit)))
      .filter(({ cell }) => !ends.some(([a, b]) => a.cell === cell || b.cell === cell));
    const distinct = new Set(seen.map(({ cell, digit }) => nodes[this.graph.idOf(cell, digit)]));
    if (distinct.size > 0) this.keep(technique, rank, path, [...distinct]);
  }

  /**
   * @param {string} technique
   * @param {number} rank
   * @param {Hop[]} path
   * @param {Finding["remove"]} remove
   */
  keep(technique, rank, path, remove) {
    const ids = path.flatMap(({ from, off, on }) => [from, off, on]);
    const choices = path.map(({ choice }) => choice);
    this.best = { ...this.graph.findingOf(ids, choices), technique, remove };
    this.rank = rank;
  }
}
