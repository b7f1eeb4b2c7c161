template: worksheet
editions: {roster: preferred.csv}
puzzles: [{difficulty: easy}]
output: preferred.txt
