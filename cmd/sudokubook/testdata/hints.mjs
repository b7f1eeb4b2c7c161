// Plays games for hints_test.go. It asks for a hint before every move, and prints the hints of each game as JSON.
// A move is a cell to fill in, or -1 to follow the hint.

import { readFileSync } from "node:fs";
import { findHint } from "./hints/hint.js";

const games = JSON.parse(readFileSync("games.json", "utf8"));
const played = games.map(({ grid, moves }) => {
  const hints = [];
  for (const move of moves) {
    if (grid.digits[move] > 0 || !grid.digits.includes(0)) continue;
    const start = performance.now();
    const steps = findHint(grid);
    hints.push({ steps, digits: [...grid.digits], milliseconds: performance.now() - start });
    const cell = move < 0 ? steps.at(-1).place.cell : move;
    grid.digits[cell] = grid.solution[cell];
  }
  return hints;
});
console.log(JSON.stringify(played));
