# Build this with: sudokubook build worksheet.yaml
# It writes worksheet.pdf for the pupils, and worksheet-key.pdf for you.
template: worksheet
title: Sudoku
editions: 28            # or, for sheets with names: {roster: class.csv}
puzzles:
  - {count: 2, size: 4, difficulty: beginner, symbols: shapes}
  - {count: 2, size: 6, difficulty: easy}

# Take the # from a line to use it.
#language: es
#page: {size: letter}
