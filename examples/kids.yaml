template: kids
title: My First Sudoku
subtitle: From pictures to numbers, for ages 5 to 8
author: The Puzzle Desk
output:
  - out/kids.pdf
  - {file: out/kids-cover.pdf, only: [cover]}
