# A child's activity book with its cover: from 4x4 pictures to 9x9, with stars to colour and a certificate.
design: activity
theme: playful
page: {size: 8.5x11in, margin: 0.6in}
printer: kdp
style: {level_mark: none}     # The stars are the child's to earn.
per_page: {puzzles: 4, answers: 12}
parts: [title, copyright, belongs-to, rules, stars, puzzles, answers, certificate]
puzzles:
  - {count: 20, size: 4, difficulty: beginner, symbols: animals}
  - {count: 20, size: 4, difficulty: easy}
  - {count: 20, size: 6, difficulty: beginner, symbols: outdoors}
  - {count: 20, size: 6, difficulty: easy}
  - {count: 10, difficulty: beginner}
  - {count: 10, difficulty: easy}
