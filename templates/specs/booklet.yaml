# A booklet to print at home: title page, how to play, puzzles and answers.
design: booklet
page: {size: a4}
per_page: {puzzles: 2, answers: 12}
parts: [title, rules, puzzles, answers]
printer: home
