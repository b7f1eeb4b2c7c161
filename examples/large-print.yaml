template: large-print
title: Easy on the Eyes
subtitle: One big puzzle on every page
author: The Puzzle Desk
puzzles:
  - {count: 16, difficulty: easy}
  - {count: 8, difficulty: medium}
printer: kdp
