template: newspaper
seed: 2
editions: {from: 2027-01-04, to: 2027-01-06, skip: [wed], first_number: 700}
puzzles: [{difficulty: easy, prize: 2, solution_after: 2}]
output: {file: "feed/{date}.json", only: [puzzles]}
