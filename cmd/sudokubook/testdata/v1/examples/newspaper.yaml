template: newspaper
title: Daily Sudoku
credit: The Puzzle Desk
editions: {from: 2027-01-04, to: 2027-01-31, skip: [sun, 2027-01-18]}
puzzles:
  - difficulty: {mon: easy, tue: easy, wed: medium, thu: medium, fri: hard, sat: expert}
page: {size: 85x150mm}
output: ["out/print/{date}.pdf", "out/web/{date}.png"]
