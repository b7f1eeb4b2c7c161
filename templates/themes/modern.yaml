# Geometric type set to the left, solid squares, and every other box tinted.

fonts:
  regular: Jost-Regular
  medium: Jost-Medium
  bold: Jost-Bold
  italic: Jost-Italic
  display: LeagueSpartan-ExtraBold

accent: "#d1361b"
tints: {cells: 12}

type:
  body: {per: 41, min: 8.5, max: 11}
  heading: {times: 3, min: 20, max: 36}
leading: {body: 1.36, heading: 1.15, title: 1}

lines:
  thin: {plus: 0.1, per: 85, max: 0.8}
  thick: {times: 3, min: 1.3}
grid: {digit: 0.68, shade_boxes: true}
level_mark: bars

headings: {rule: true}
ornaments: {rule: block, emblem: blocks}

puzzle_caption:
  number: {per: 20, min: 10, max: 19}
  label: {per: 31, min: 7.5, max: 11}
  badge: square

title_page:
  title: {per: 5.2}
  subtitle: {per: 22}
  details: {per: 26}
  author: {per: 24}
  emblem: {times: 0.62}
  align: left

opener:
  title: {per: 5}
  level_mark: {per: 11}
  align: left

cover:
  layout: blocks
  colors: ["#d1361b", "#1f4fd1", "#00775b", "#b5177a", "#5b35c4", "#00708c"]
  highlight: "#ffc61a"
  light: "#faf7f0"
  dark: "#16161d"
