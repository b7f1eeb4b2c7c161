# A paperback in which nothing is under 16 pt, answers included.
template: book
page: {size: 8.5x11in}
per_page: {puzzles: 1, answers: 4}
style: {min_type: 16pt}
