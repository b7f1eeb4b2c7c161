title: Version 2
seed: 2
puzzles:
  - {variant: odd-even, size: 4, difficulty: easy}
  - {variant: anti-knight, size: 6, difficulty: easy}
  - {variant: anti-king, size: 6, difficulty: easy}
  - {variant: non-consecutive, size: 6, difficulty: easy}
  - {variant: consecutive, size: 6, difficulty: easy}
  - {variant: kropki, size: 6, difficulty: medium}
  - {variant: xv, difficulty: easy}
  - {variant: greater-than, size: 4, difficulty: easy}
  - {variant: x+thermo, difficulty: medium}
  - {variant: killer+arrow, difficulty: medium}
  - {variant: sandwich, size: 6, difficulty: easy}
  - {variant: whisper, difficulty: easy}
  - {variant: renban, difficulty: easy}
  - {variant: twin, difficulty: easy}
  - {variant: butterfly, difficulty: easy}
  - {variant: flower, difficulty: easy}
  - {variant: calcudoku, size: 6, difficulty: medium}
  - {variant: futoshiki, size: 5, difficulty: easy}
  - {variant: skyscrapers, size: 5, difficulty: easy}
  - {difficulty: easy}
output: puzzles.json
