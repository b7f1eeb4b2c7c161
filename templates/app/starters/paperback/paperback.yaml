template: book
title: Winter Sudoku
printer: kdp
puzzles:
  - {count: 120, difficulty: easy to hard}
output:
  - paperback.pdf
  - {file: paperback-cover.pdf, only: [cover]}
