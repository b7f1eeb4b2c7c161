# Build this with: sudokubook build newspaper.yaml
# Next month, move from and to. Keep newspaper.lock.json: it knows what has appeared.
# For a trial that changes nothing, add: --proof trial
template: newspaper
title: Daily Sudoku
credit: The Puzzle Desk
editions: {from: 2027-01-04, to: 2027-01-31, skip: [sun]}
puzzles:
  - difficulty: {mon: easy, tue: easy, wed: medium, thu: medium, fri: hard, sat: expert}
page: {width: 85mm}     # the height follows; or write size: 85x150mm
output: "panels/{date}.pdf"

# Take the # from the line to use it.
#style: {upside_down: true}
