# A paperback: front matter, section openers, facing pages with a gutter, hints and answers.
design: bound
page: {size: 6x9in}
per_page: {puzzles: 2, answers: 6}
parts: [title, copyright, contents, rules, puzzles, hints, answers]
