title: Version 1
editions: {from: 2027-01-05, to: 2027-01-05}
puzzles:
  - {count: 2, difficulty: hard, clues: 26-30}
  - {size: 6, variant: jigsaw, difficulty: easy}
  - {size: 6, variant: killer}
  - {variant: samurai, difficulty: easy}
