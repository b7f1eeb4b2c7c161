template: book
title: Winter Sudoku
subtitle: A long climb for the short days
author: The Puzzle Desk
puzzles:
  - {count: 60, difficulty: easy}
  - {count: 50, difficulty: medium}
  - {count: 30, difficulty: hard}
  - {count: 10, difficulty: medium, variant: killer}
parts: [title, copyright, contents, {text: intro.md}, rules, puzzles, hints, answers]
page: {size: 6x9in}
printer: kdp
style: {accent: "#17505f"}
cover:
  paper: cream
  blurb: |
    Put the kettle on. These puzzles start gently, and each asks a little more than the last.

    All have exactly one solution, and none needs a guess. When you are stuck, three hints take you on, one step at a time.
output:
  - out/paperback.pdf
  - {file: out/paperback-cover.pdf, only: [cover]}
