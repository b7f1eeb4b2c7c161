# Round letters, round corners, waves and stars.

fonts:
  regular: Nunito-Medium
  medium: Nunito-Bold
  bold: Nunito-Black
  italic: Nunito-MediumItalic
  display: Baloo2-ExtraBold

accent: "#0a6fc2"

type:
  body: {per: 42, max: 11}
  heading: {times: 2.7, min: 20, max: 33}
  subheading: {times: 1.55, max: 21}
leading: {body: 1.38, heading: 1.2, title: 1.02}

lines:
  thick: {times: 3.6, min: 1.7}
grid: {digit: 0.68, border: round}
level_mark: stars

headings: {align: centre, rule: true}
ornaments: {rule: wave, emblem: tiles, border: dots}

puzzle_caption:
  number: {per: 19, min: 10, max: 20}
  label: {per: 28, min: 7.5, max: 12}
  badge: round

running_head:
  bound: {display: true, size: {times: 1.15}}

title_page:
  title: {per: 6}
  subtitle: {per: 23}
  details: {per: 26}
  author: {per: 25}
  emblem: {times: 0.55}

opener:
  title: {per: 7.5}
  level_mark: {per: 12}
  badge: round

panel:
  title: {per: 10}

cover:
  layout: burst
  colors: ["#17a5e6", "#ff6f59", "#3cbf6b", "#a77bf3", "#ff9a1f", "#f562a6"]
  highlight: "#ffdd2e"
  light: "#ffffff"
  dark: "#1f2159"
