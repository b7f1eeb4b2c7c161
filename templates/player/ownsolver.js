// Solves a 9x9 that the reader typed.

import { book } from "./book.js";

// Far more than the hardest known puzzles take, and few enough that the page never hangs.
const MOST_SEARCH_STEPS = 32_000;

/**
 * Searches for up to two solutions, at the cell or the digit in a house that has fewest choices for its blame.
 * @param {number[]} grid
 * @returns {number[][] | null} Null if the search was cut short.
 */
export function solutionsOf(grid) {
  const houses = book.boards[0].houses.map((house) => house.cells);
  const housesOf = grid.map((_, cell) => houses.flatMap((cells, house) => (cells.includes(cell) ? [house] : [])));
  const taken = houses.map(() => 0);
  const freeAt = (/** @type {number} */ cell) =>
    0x3fe & ~(taken[housesOf[cell][0]] | taken[housesOf[cell][1]] | taken[housesOf[cell][2]]);
  const toggle = (/** @type {number} */ cell, /** @type {number} */ digit) =>
    housesOf[cell].forEach((house) => (taken[house] ^= 1 << digit));
  const digits = [1, 2, 3, 4, 5, 6, 7, 8, 9];
  for (const [cell, digit] of grid.entries()) {
    if (digit === 0) continue;
    if (!(freeAt(cell) & (1 << digit))) return [];
    toggle(cell, digit);
  }

  /** How often each cell, and then each digit of each house, was a dead end. */
  const blame = new Array(81 + 10 * houses.length).fill(1);

  /** @returns {number[][] | null} Pairs of cell and digit, one of which must hold; null if the grid is full. */
  function choices() {
    const free = grid.map((digit, cell) => (digit === 0 ? freeAt(cell) : 0));
    /** @type {number[][] | null} */
    let best = null;
    let bestScore = Infinity;
    const isForced = (/** @type {number} */ rule, /** @type {number[][]} */ options) => {
      if (options.length === 0) blame[rule]++;
      const score = options.length < 2 ? 0 : options.length / blame[rule];
      if (score < bestScore) {
        best = options;
        bestScore = score;
      }
      return score === 0;
    };
    for (const [cell, mask] of free.entries()) {
      if (grid[cell] !== 0) continue;
      const options = digits.filter((digit) => mask & (1 << digit)).map((digit) => [cell, digit]);
      if (isForced(cell, options)) return best;
    }
    for (const [house, cells] of houses.entries()) {
      for (const digit of digits.filter((missing) => !(taken[house] & (1 << missing)))) {
        const options = cells.filter((cell) => free[cell] & (1 << digit)).map((cell) => [cell, digit]);
        if (isForced(81 + 10 * house + digit, options)) return best;
      }
    }
    return best;
  }

  /** @param {{steps: number, found: number[][]}} round */
  function search(round) {
    const options = choices();
    if (!options) round.found.push([...grid]);
    for (const [cell, digit] of options ?? []) {
      if (round.found.length > 1) return;
      round.steps--;
      if (round.steps < 0) return;
      grid[cell] = digit;
      toggle(cell, digit);
      search(round);
      toggle(cell, digit);
      grid[cell] = 0;
    }
  }

  // Starting over with what the dead ends taught cuts off the rare endless search.
  for (let steps = 500; steps <= MOST_SEARCH_STEPS; steps *= 2) {
    const round = { steps, found: [] };
    search(round);
    if (round.steps >= 0) return round.found;
  }
  return null;
}
