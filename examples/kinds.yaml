title: A Variety of Sudoku
subtitle: Dots, lines, signs and towers
puzzles:
  - {count: 1, difficulty: medium, variant: odd-even}
  - {count: 1, difficulty: medium, variant: anti-knight}
  - {count: 1, difficulty: medium, variant: anti-king}
  - {count: 1, difficulty: medium, variant: non-consecutive}
  - {count: 1, difficulty: medium, variant: consecutive}
  - {count: 1, difficulty: medium, variant: kropki}
  - {count: 1, difficulty: medium, variant: xv}
  - {count: 1, difficulty: medium, variant: greater-than}
  - {count: 1, difficulty: medium, variant: thermo}
  - {count: 1, difficulty: medium, variant: arrow}
  - {count: 1, difficulty: medium, variant: sandwich}
  - {count: 1, difficulty: medium, variant: whisper}
  - {count: 1, difficulty: medium, variant: renban}
  - {count: 1, difficulty: medium, variant: x+thermo}
  - {count: 1, difficulty: medium, variant: anti-knight+thermo}
  - {count: 1, difficulty: medium, variant: killer+arrow}
  - {count: 1, difficulty: medium, variant: anti-knight+anti-king}
  - {count: 1, difficulty: medium, variant: twin}
  - {count: 1, difficulty: medium, variant: butterfly}
  - {count: 1, difficulty: medium, variant: flower}
  - {count: 1, difficulty: medium, variant: calcudoku, size: 6}
  - {count: 1, difficulty: medium, variant: futoshiki, size: 6}
  - {count: 1, difficulty: medium, variant: skyscrapers, size: 5}
per_page: {puzzles: 1}
parts: [title, rules, puzzles, hints, answers]
