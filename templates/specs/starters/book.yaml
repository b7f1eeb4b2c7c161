# Build this with: sudokubook build book.yaml
template: book
title: Winter Sudoku
author: Your name
puzzles:
  - {count: 60, difficulty: easy}
  - {count: 40, difficulty: medium}
  - {count: 20, difficulty: hard}
page: {size: 6x9in}     # `sudokubook list pages` shows the usual trims
printer: kdp            # or ingram or lulu, whose calculators give you cover.spine
output:
  - book.pdf
  - {file: book-cover.pdf, only: [cover]}

# Take the # from a line to use it.
#isbn: 978-0-00-000000-2
#cover: {blurb: "A few words for the back.", paper: cream}
#exclude: [last-volume.lock.json]
