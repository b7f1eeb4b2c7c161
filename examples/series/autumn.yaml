template: shared.yaml
title: Autumn Sudoku
subtitle: For an hour by the fire
series: {volume: 3}
puzzles:
  - {count: 3, difficulty: medium}
  - {count: 3, difficulty: hard}
  - {count: 2, difficulty: expert}
output: [out/autumn.pdf, {file: out/autumn-cover.pdf, only: [cover]}]
