# A panel for each issue, at the size of a column, with the previous issue's solution.
design: panel
page: {size: 85x140mm}
parts: [puzzles, answers]
printer: press
