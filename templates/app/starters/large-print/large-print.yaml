template: large-print
title: Large Print Sudoku
theme: modern
printer: kdp
puzzles:
  - {count: 30, difficulty: easy}
  - {count: 20, difficulty: medium}
output:
  - large-print.pdf
  - {file: large-print-cover.pdf, only: [cover]}
