template: shared.yaml
title: Summer Sudoku
subtitle: For long, light evenings
series: {volume: 2}
puzzles:
  - {count: 3, difficulty: easy}
  - {count: 3, difficulty: medium}
  - {count: 2, difficulty: hard}
output: [out/summer.pdf, {file: out/summer-cover.pdf, only: [cover]}]
