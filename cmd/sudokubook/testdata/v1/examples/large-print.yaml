template: large-print
title: Easy on the Eyes
subtitle: Large print sudoku
author: The Puzzle Desk
puzzles:
  - {count: 16, difficulty: easy}
  - {count: 8, difficulty: medium}
printer: kdp
