template: worksheet
editions: {roster: commas.csv}
puzzles: [{difficulty: easy}]
output: commas.txt
