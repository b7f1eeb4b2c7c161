template: shared.yaml
title: Winter Sudoku
subtitle: A long climb for the short days
series: {volume: 4}
puzzles:
  - {count: 3, difficulty: medium}
  - {count: 3, difficulty: hard}
  - {count: 2, difficulty: expert}
output: [out/winter.pdf, {file: out/winter-cover.pdf, only: [cover]}]
