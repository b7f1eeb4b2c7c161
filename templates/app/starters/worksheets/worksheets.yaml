template: worksheet
title: Sudoku
editions: 28
page: {duplex: false}
puzzles:
  - {count: 2, size: 4, difficulty: beginner, symbols: animals}
  - {count: 2, size: 6, difficulty: easy}
