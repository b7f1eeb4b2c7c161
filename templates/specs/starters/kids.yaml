# Build this with: sudokubook build kids.yaml
# It writes the book, kids.pdf, and its cover, kids-cover.pdf.
template: kids
title: My First Sudoku
author: Your name

# Take the # from a line to use it.
#printer: home          # to print it yourself, at any length and without a cover
#page: {size: a4}
#language: en-US

# Puzzles of your own take the place of the 100 that climb from 4x4 pictures to 9x9.
#puzzles: [{count: 40, size: 4, difficulty: beginner, symbols: seaside}, {count: 40, size: 6, difficulty: easy}]
