template: worksheet
title: Friday Sudoku
editions: {roster: class.csv}
puzzles:
  - {count: 2, size: 4, difficulty: beginner, symbols: shapes}
  - {count: 2}              # size and difficulty come from each pupil's row
