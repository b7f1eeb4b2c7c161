template: kids
title: My First Sudoku
