# A paper's whole week: a puzzle each day, and on Saturday a killer and a prize samurai too.
template: newspaper
title: Sudoku
language: en-US
editions: {from: 2027-12-20, to: 2028-01-03, skip: [sun], first_number: 4211}
puzzles:
  - difficulty: {mon: easy, tue: easy, wed: medium, thu: medium, fri: hard, sat: expert, 2027-12-25: beginner}
  - {variant: killer, days: [sat]}
  - {variant: samurai, days: [sat], prize: 3, solution_after: 6} # The next Saturday has its solution.
page: {width: 180mm}
output:
  - "out/week/print/SUD{date:YYMMDD}.pdf"
  - {file: "out/week/feed/{date}.json", only: [puzzles]}
