# Tall black headlines, solid bars and heavy borders, as on a newspaper's puzzle page.

fonts:
  regular: LibreFranklin-Regular
  medium: LibreFranklin-SemiBold
  bold: LibreFranklin-ExtraBold
  italic: LibreFranklin-Italic
  display: Oswald-Bold

accent: "#000000"
tints: {muted: 80, faint: 100, faint_in_black: 100}

type:
  body: {per: 44, max: 10.2}
  heading: {times: 2.8, min: 20, max: 34}
leading: {body: 1.38, heading: 1.25, title: 1.1}

grid: {border: heavy}
level_mark: bars

headings: {capitals: true, rule: true}
ornaments: {rule: double, emblem: row, border: rules}

puzzle_caption:
  number: {per: 20, min: 10, max: 19}
  label: {per: 24, min: 10, max: 14}
  badge: bar

running_head:
  bound: {display: true, size: {times: 1.1}}

title_page:
  title: {per: 4.2}
  subtitle: {per: 22}
  details: {per: 24}
  author: {per: 26}
  emblem: {times: 2}
  align: left

opener:
  title: {per: 6}
  level_mark: {per: 12}
  align: left
  badge: bar

panel:
  title: {per: 9.5}

cover:
  layout: masthead
  colors: ["#cf1b22", "#1450a3", "#14733c", "#6b2c91", "#bd4b00", "#00707a"]
  highlight: "#ffd91a"
  light: "#f5f0e3"
  dark: "#111111"
