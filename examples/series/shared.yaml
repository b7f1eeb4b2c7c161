# What the four volumes share. Build each one: sudokubook spring.yaml, and so on.
template: book
theme: elegant
author: The Puzzle Desk
series: {name: The Four Seasons}
exclude: ["*.lock.json"]
printer: kdp
page_count: 120
parts: [title, copyright, belongs-to, contents, rules, puzzles, hints, answers, tracker]
words: {level.expert: Fiendish, answers: Solutions}
cover:
  paper: cream
  blurb: |
    **A season of sudoku.** Each is graded by what it takes to solve, and none needs a guess.

    When you are stuck, three hints take you on, one step at a time. *Four volumes make the year, and no puzzle comes twice.*
