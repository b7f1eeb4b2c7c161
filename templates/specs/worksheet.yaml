# A sheet for each pupil, with large cells, and the answers in a key of their own.
design: sheet
per_page: {puzzles: 4}
parts: [puzzles, answers]
style: {accent: black}
