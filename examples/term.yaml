# Twelve Fridays for thirty pupils in three groups: a file and a key for each week.
template: worksheet
title: Friday Sudoku
editions:
  roster: term.xlsx
  groups:
    red: {size: 4, difficulty: beginner, symbols: animals, shared: true}
    blue: {size: 6, difficulty: beginner to easy}
    green: {size: 6, difficulty: easy to medium}
  from: 2027-01-08
  to: 2027-04-02
  skip: [2027-02-19]
puzzles:
  - {count: 2}
output: "term/{date}.pdf"
