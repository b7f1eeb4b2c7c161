template: worksheet
editions:
  roster: term-class.csv
  groups:
    red: {size: 4, difficulty: beginner}
    blue: {size: 6, difficulty: beginner to easy, shared: true}
  from: 2027-01-08
  to: 2027-01-15
puzzles: [{count: 1}]
output: term.json
