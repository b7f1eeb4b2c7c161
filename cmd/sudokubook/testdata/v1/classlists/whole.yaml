template: worksheet
editions: {roster: whole.csv}
puzzles: [{difficulty: easy}]
output: whole.txt
