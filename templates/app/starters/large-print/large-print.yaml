template: large-print
title: Large Print Sudoku
printer: kdp
puzzles:
  - {count: 30, difficulty: easy}
  - {count: 20, difficulty: medium}
output:
  - large-print.pdf
  - {file: large-print-cover.pdf, only: [cover]}
