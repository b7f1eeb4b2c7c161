# Build this with: sudokubook build large-print.yaml
template: large-print
title: Large Print Sudoku
author: Your name
puzzles:
  - {count: 30, difficulty: easy}
  - {count: 20, difficulty: medium}

# Take the # from a line to use it.
#page: {size: a4}
#printer: kdp
