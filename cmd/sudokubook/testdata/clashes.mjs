// Judges grids for player_clashes_test.go. For each it prints the indexes of the constraints that are shown as broken.

import { readFileSync } from "node:fs";
import { ClashFinder } from "./clashes.js";

const puzzles = JSON.parse(readFileSync("puzzles.json", "utf8"));
const judged = puzzles.map(({ board, grids }) => {
  const finder = new ClashFinder(board, board.constraints);
  return grids.map((digits) => finder.find(digits).constraints.map((broken) => board.constraints.indexOf(broken)));
});
console.log(JSON.stringify(judged));
