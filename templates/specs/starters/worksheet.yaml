# Build this with: sudokubook build worksheet.yaml
# It writes worksheet.pdf for the pupils, and worksheet-key.pdf for you.
template: worksheet
title: Sudoku
editions: 28
# For sheets with the names and groups in class.csv, write this in place of the line above:
# editions: {roster: class.csv, groups: {red: {difficulty: beginner}, blue: {difficulty: easy}, green: {difficulty: medium}}}
puzzles:
  - {count: 2, size: 4, difficulty: beginner, symbols: shapes}
  - {count: 2, size: 6, difficulty: easy}   # with groups, take out the difficulty

# Take the # from a line to use it.
#language: es
#page: {size: letter}
