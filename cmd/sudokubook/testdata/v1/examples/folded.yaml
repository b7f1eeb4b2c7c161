# Two pages to a side of A4: print on both sides, fold and staple.
title: Pocket Sudoku
puzzles:
  - {count: 8, difficulty: easy}
  - {count: 4, difficulty: medium}
output: {file: folded.pdf, fold: a4}
