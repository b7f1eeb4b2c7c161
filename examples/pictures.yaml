template: booklet
title: Picture Sudoku
style: {colour_pictures: true}        # leave this out for black, which photocopies best
parts: [rules, puzzles, answers]
puzzles:
  - {count: 4, size: 4, difficulty: beginner, symbols: animals, title: Animals}
  - {count: 2, size: 6, difficulty: beginner, symbols: vehicles, title: On the move}
  - {count: 2, size: 4, difficulty: easy, symbols: ["1/2", "1/3", "1/4", "3/4"], title: Fractions}
  # Your own pictures go beside this file: symbols: [cat.png, dog.png, gran.jpg, me.jpg]
