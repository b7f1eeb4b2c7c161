template: newspaper
title: Daily Sudoku
editions: {from: 2027-01-04, to: 2027-01-31, skip: [sun]}
puzzles:
  - difficulty: {mon: easy, tue: easy, wed: medium, thu: medium, fri: hard, sat: expert}
page: {width: 85mm}
output: "panels/{date}.pdf"
