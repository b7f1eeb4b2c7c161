template: shared.yaml
title: Spring Sudoku
subtitle: A fresh start
series: {volume: 1}
puzzles:
  - {count: 3, difficulty: easy}
  - {count: 3, difficulty: medium}
  - {count: 2, difficulty: hard}
output: [out/spring.pdf, {file: out/spring-cover.pdf, only: [cover]}]
