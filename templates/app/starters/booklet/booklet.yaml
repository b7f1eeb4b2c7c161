template: booklet
title: Weekend Sudoku
puzzles:
  - {count: 20, difficulty: easy}
  - {count: 10, difficulty: hard}
