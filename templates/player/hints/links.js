// The candidates of a board as the nodes of chains. Two nodes have a weak link where they cannot both be true.
// A choice is a set of nodes of which one is true: those of a cell, or those of one digit in a house.

import { confinedToCells, holdOnlyDigits, newFinding } from "./finding.js";
import { digitMask, maskDigits } from "./masks.js";

/**
 * @typedef {import("./board.js").HintBoard} HintBoard
 * @typedef {{nodes: number[], house: number}} Choice Its house is -1 for the candidates of a cell.
 */

/** @type {WeakMap<HintBoard, LinkGraph>} */
const knownLinkGraphs = new WeakMap();

/**
 * Chains and nets share one graph until a candidate is erased.
 * @param {HintBoard} board
 */
export function linkGraphOf(board) {
  const known = knownLinkGraphs.get(board);
  const graph = known && known.erased === board.erased ? known : new LinkGraph(board);
  knownLinkGraphs.set(board, graph);
  return graph;
}

export class LinkGraph {
  /** @param {HintBoard} board */
  constructor(board) {
    this.board = board;
    this.erased = board.erased;
    this.nodes = board.blanks.flatMap((cell) => maskDigits(board.marks[cell]).map((digit) => ({ cell, digit })));
    this.ids = new Int32Array(board.digits.length * board.size);
    this.nodes.forEach(({ cell, digit }, id) => (this.ids[cell * board.size + digit - 1] = id));
    /** For each node, its weak links to the same digit in other cells. */
    this.digitLinks = this.nodes.map(({ cell, digit }) => {
      board.work += board.peers[cell].length;
      const holders = board.peers[cell].filter((peer) => board.marks[peer] & digitMask(digit));
      return holders.map((peer) => this.idOf(peer, digit));
    });
    /** @type {Choice[]} */
    this.choices = [];
    /** @type {number[][]} For each node, the indexes of its choices. That of its cell comes first. */
    this.choicesOf = this.nodes.map(() => []);
    for (const cell of board.blanks) {
      this.addChoice(-1, maskDigits(board.marks[cell]).map((digit) => this.idOf(cell, digit)));
    }
    board.places.forEach((ofHouse, house) => {
      ofHouse.forEach((places, index) => {
        if (places !== 0) this.addChoice(house, board.cellsAt(house, places).map((cell) => this.idOf(cell, index + 1)));
      });
    });
    /** For each node, all its weak links. */
    this.allLinks = this.nodes.map((_, id) => [
      ...this.choices[this.choicesOf[id][0]].nodes.filter((other) => other !== id),
      ...this.digitLinks[id],
    ]);
    board.work += 50 * this.nodes.length;
  }

  /**
   * @param {number} cell
   * @param {number} digit
   */
  idOf(cell, digit) {
    return this.ids[cell * this.board.size + digit - 1];
  }

  /**
   * @param {number} house
   * @param {number[]} nodes
   */
  addChoice(house, nodes) {
    for (const id of nodes) this.choicesOf[id].push(this.choices.length);
    this.choices.push({ nodes, house });
  }

  /**
   * Cites a chain. It rests on its choices having no further nodes.
   * @param {number[]} ids The chain's nodes in order.
   * @param {Choice[]} choices
   */
  findingOf(ids, choices) {
    const digits = this.digitsOfNodes(ids);
    return newFinding({
      houses: [...new Set(choices.map(({ house }) => house).filter((house) => house >= 0))],
      cells: [...new Set(ids.map((id) => this.nodes[id].cell))],
      digits,
      restsOn: choices.flatMap(({ nodes, house }) => {
        const cells = nodes.map((id) => this.nodes[id].cell);
        const own = this.digitsOfNodes(nodes);
        return house < 0 ? holdOnlyDigits([cells[0]], own) : confinedToCells(this.board, house, cells, own);
      }),
      byPlaces: choices.every(({ house }) => house >= 0),
    });
  }

  /** @param {number[]} ids */
  digitsOfNodes(ids) {
    return ids.reduce((all, id) => all | digitMask(this.nodes[id].digit), 0);
  }
}
