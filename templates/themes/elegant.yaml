# Engraved capitals over a book serif, centred, with fine double borders and diamonds.

fonts:
  regular: Lora-Regular
  medium: Lora-Medium
  bold: Lora-Bold
  italic: Lora-Italic
  display: Cinzel-Bold

accent: "#6b1d33"

type:
  heading: {times: 2, min: 16, max: 25}
  subheading: {times: 1.3, max: 20}
leading: {body: 1.45, title: 1.2}

lines:
  thin: {plus: 0.1, per: 85, max: 0.8}
  thick: {times: 2.6, min: 1.2}
grid: {digit: 0.64, border: double}
level_mark: stars

headings: {align: centre, rule: true}
ornaments: {rule: diamond, emblem: lozenge, border: corners}

puzzle_caption:
  number: {per: 20, min: 9.5, max: 19}
  label: {per: 29, min: 7.5, max: 11.5}
  italic: true

running_head:
  loose: {place: centre, size: {times: 1.2}}
  bound: {place: centre, display: true, size: {times: 0.95}}
page_number: {place: centre}

title_page:
  title: {per: 8.5}
  emblem: {times: 0.4}
  emblem_above: true

opener:
  title: {per: 9}
  level_mark: {per: 20}

panel:
  title: {per: 13}

cover:
  layout: frame
  colors: ["#5a1428", "#123b30", "#14284f", "#3d1d4f", "#0f3f4a", "#4a2a14"]
  highlight: "#e3c27a"
  light: "#fbf4e2"
  dark: "#23161a"
