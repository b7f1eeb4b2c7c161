title: A climb in version 2
seed: 2
series: {name: Samples, volume: 1}
puzzles:
  - {count: 4, difficulty: easy to medium}
  - {count: 1, difficulty: easy, effort: 40-60}
