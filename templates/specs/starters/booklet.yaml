# Build this with: sudokubook build booklet.yaml
title: Weekend Sudoku
puzzles:
  # From beginner, easy, medium and hard to expert, master and extreme.
  - {count: 20, difficulty: easy}
  - {count: 10, difficulty: hard}

# Take the # from a line to use it. `sudokubook list` shows the choices.
#author: Your name
#page: {size: letter}
#per_page: {puzzles: 4, answers: 12}
#parts: [title, rules, puzzles, hints, answers]
#style: {shade_givens: true, accent: teal}
