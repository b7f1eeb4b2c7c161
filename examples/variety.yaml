title: Sudoku Sampler
subtitle: Every kind, from four by four to samurai
puzzles:
  - {count: 4, size: 4, difficulty: beginner, symbols: shapes, per_page: 4}
  - {count: 4, size: 6, variant: jigsaw, difficulty: easy, per_page: 4}
  - {count: 2, difficulty: medium, symbols: WORDPLAYS, title: Wordoku}
  - {count: 2, variant: x, difficulty: medium}
  - {count: 2, variant: hyper, difficulty: hard}
  - {count: 2, variant: jigsaw, difficulty: hard}
  - {count: 2, variant: killer, difficulty: medium}
  - {count: 2, variant: killer+x, difficulty: easy}
  - {count: 1, variant: samurai, difficulty: medium}
  - {count: 1, size: 16, difficulty: medium}
  - {count: 1, size: 25, difficulty: easy, symbols: letters}
parts: [title, rules, puzzles, hints, answers]
