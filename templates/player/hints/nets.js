// Forcing chains with branches: what contradicts itself is false, and what follows from every node of a choice is
// true. A fact says that a node is true (2 * node + 1) or false (2 * node), so fact ^ 1 is its opposite.

import { linkGraphOf } from "./links.js";

/**
 * @typedef {import("./finding.js").Finding} Finding
 * @typedef {import("./links.js").Choice} Choice
 * @typedef {import("./links.js").LinkGraph} LinkGraph
 *
 * @typedef {object} NetStyle
 * @property {boolean} dynamic Whether a chain may use its own eliminations.
 * @property {boolean} oneDigit Whether it follows only the assumed digit.
 *
 * @typedef {object} Consequences All that follows from one assumption, up to a contradiction.
 * @property {number[]} facts The assumption comes first, and each fact comes after those that it follows from.
 * @property {Int16Array} positions For each fact that holds, 1 plus its index in facts.
 * @property {number[]} causes For each of the facts: the node that makes it false, or the choice that makes it true.
 * @property {number} clash A fact that holds together with its opposite, or -1.
 *
 * @typedef {{tree: Consequences, end: number}} Branch
 */

/** The memory of the search grows with the square of the number of candidates. */
const mostNetNodes = 1500;

/**
 * Finds the shortest net that the style allows.
 * @param {import("./board.js").HintBoard} board
 * @param {NetStyle} style
 */
export function findForcingNet(board, style) {
  const graph = linkGraphOf(board);
  if (graph.nodes.length > mostNetNodes) return null;
  const search = new NetSearch(graph, style);
  /** @type {Consequences[]} For each node, what follows if it is true. */
  const trees = [];
  for (let id = 0; id < graph.nodes.length; id++) {
    if (board.outOfWork()) return search.best;
    trees.push(search.follow(2 * id + 1));
    if (!style.dynamic) continue;
    search.considerClash(trees[id]);
    search.considerClash(search.follow(2 * id));
  }
  for (const choice of style.oneDigit ? [] : graph.choices) {
    if (!board.outOfWork()) search.considerChoice(choice, choice.nodes.map((id) => trees[id]));
  }
  return search.best;
}

class NetSearch {
  /**
   * @param {LinkGraph} graph
   * @param {NetStyle} style
   */
  constructor(graph, style) {
    this.graph = graph;
    this.style = style;
    this.choiceSizes = Int8Array.from(graph.choices, ({ nodes }) => nodes.length);
    /** For each choice, the nodes that the assumption at hand has not made false. */
    this.sizesLeft = this.choiceSizes.slice();
    /** @type {Finding | null} */
    this.best = null;
    /** The number of facts in the best net. */
    this.length = Infinity;
  }

  /**
   * Follows an assumption, nearest consequences first.
   * @param {number} assumption
   */
  follow(assumption) {
    const { board, nodes, choices, choicesOf, allLinks, digitLinks } = this.graph;
    const { dynamic, oneDigit } = this.style;
    /** @type {Consequences} */
    const tree = { facts: [], positions: new Int16Array(2 * nodes.length), causes: [], clash: -1 };
    /** @type {(fact: number, cause: number) => void} */
    const add = (fact, cause) => {
      if (tree.positions[fact] !== 0 || tree.clash >= 0) return;
      tree.causes.push(cause);
      tree.positions[fact] = tree.facts.push(fact);
      if (tree.positions[fact ^ 1] !== 0) tree.clash = fact;
    };
    const sizes = this.sizesLeft;
    sizes.set(this.choiceSizes);
    add(assumption, -1);
    for (let at = 0; at < tree.facts.length && tree.clash < 0; at++) {
      const id = tree.facts[at] >> 1;
      if (tree.facts[at] & 1) {
        for (const linked of (oneDigit ? digitLinks : allLinks)[id]) add(2 * linked, id);
        continue;
      }
      for (const index of choicesOf[id]) {
        const left = sizes[index] - 1;
        if (dynamic) sizes[index] = left;
        if (left !== 1 || (oneDigit && choices[index].house < 0)) continue;
        for (const other of choices[index].nodes) {
          const position = tree.positions[2 * other];
          const gone = dynamic ? position !== 0 && position <= at + 1 : other === id;
          if (!gone) add(2 * other + 1, index);
        }
      }
    }
    board.work += 20 + 4 * tree.facts.length;
    return tree;
  }

  /**
   * Concludes the opposite of an assumption that contradicts itself.
   * @param {Consequences} tree
   */
  considerClash(tree) {
    if (tree.clash < 0) return;
    this.consider([tree.clash, tree.clash ^ 1].map((end) => ({ tree, end })), tree.facts[0] ^ 1, []);
  }

  /**
   * Concludes a fact that every node of the choice leads to.
   * @param {Choice} choice
   * @param {Consequences[]} trees
   */
  considerChoice(choice, trees) {
    this.graph.board.work += trees[0].facts.length;
    for (const end of trees[0].facts) {
      if (!trees.every(({ positions }) => positions[end] !== 0)) continue;
      this.consider(trees.map((tree) => ({ tree, end })), end, [choice]);
    }
  }

  /**
   * Keeps the net if it is the shortest so far.
   * @param {Branch[]} branches
   * @param {number} conclusion
   * @param {Choice[]} opening The choice that the branches start from, if any.
   */
  consider(branches, conclusion, opening) {
    const { nodes, choices } = this.graph;
    const proofs = [];
    let length = 0;
    for (const branch of branches) {
      const positions = this.positionsBehind(branch, this.length - length);
      length += positions.length;
      if (length >= this.length) return;
      proofs.push({ tree: branch.tree, positions });
    }
    const ids = [];
    const used = [...opening];
    for (const { tree, positions } of proofs) {
      for (const at of positions.sort((a, b) => a - b)) {
        ids.push(tree.facts[at] >> 1);
        if (at > 0 && tree.facts[at] & 1) used.push(choices[tree.causes[at]]);
      }
    }
    const candidate = nodes[conclusion >> 1];
    const outcome = conclusion & 1 ? { place: candidate } : { remove: [candidate] };
    this.best = { ...this.graph.findingOf(ids, used), ...outcome };
    this.length = length;
  }

  /**
   * The indexes of the facts that the end of a branch follows from, itself included.
   * @param {Branch} branch
   * @param {number} enough It stops once it has so many.
   */
  positionsBehind({ tree, end }, enough) {
    const found = [tree.positions[end] - 1];
    /** @type {(fact: number) => void} */
    const add = (fact) => {
      if (!found.includes(tree.positions[fact] - 1)) found.push(tree.positions[fact] - 1);
    };
    for (let next = 0; next < found.length && found.length < enough; next++) {
      const at = found[next];
      if (at === 0) continue;
      if ((tree.facts[at] & 1) === 0) {
        add(2 * tree.causes[at] + 1);
        continue;
      }
      for (const id of this.graph.choices[tree.causes[at]].nodes) {
        if (id !== tree.facts[at] >> 1) add(2 * id);
      }
    }
    this.graph.board.work += 2 * found.length;
    return found;
  }
}
