# A paperback of many kinds, with no page lost to dividers or blanks.
template: book
theme: playful
title: The Big Mix of Sudoku
subtitle: Nine ways to fill a grid
author: The Puzzle Desk
page: 8.5x11in
printer: kdp
openers: heading
start_on: either
per_page: {puzzles: 4, answers: 12}
puzzles:
  - {count: 18, difficulty: easy}
  - {count: 10, size: 6, variant: jigsaw, difficulty: easy}
  - {count: 10, difficulty: medium, symbols: WORDPLAYS, title: Wordoku}
  - {count: 10, variant: x, difficulty: medium}
  - {count: 10, variant: hyper, difficulty: medium}
  - {count: 10, variant: jigsaw, difficulty: hard}
  - {count: 4, variant: killer, difficulty: medium, per_page: 1}
  - {count: 2, variant: samurai, difficulty: medium}
  - {count: 2, size: 16, difficulty: medium}
parts: [title, belongs-to, contents, puzzles, answers, tracker, notes]
cover:
  blurb: |
    **Tired of the same old grid?** Try these:

    - Winding jigsaws, and words in place of numbers
    - Killers that add up, and two mighty samurai
output:
  - out/variety-book.pdf
  - {file: out/variety-book-cover.pdf, only: [cover]}
