title: 周末数独
subtitle: 从 Easy 到 Hard，循序渐进
language: zh
puzzles:
  - {count: 6, difficulty: easy}
  - {count: 4, difficulty: hard}
parts: [title, rules, puzzles, hints, answers]
