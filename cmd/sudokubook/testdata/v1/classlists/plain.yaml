template: worksheet
editions: {roster: plain.csv}
puzzles: [{difficulty: easy}]
output: plain.txt
