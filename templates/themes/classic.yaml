# A bold serif over a plain sans, square grids, and one dark blue.
#
# This theme has every value, and the others change some of them.
# A size in braces follows a measure, which the comment beside it names. It is that measure
# multiplied by `times` and divided by `per`, and then kept between `min` and `max` points.
# A length such as 12pt may stand in its place, and is then the same on every page.

fonts:                          # built in; a font of your own goes under font or heading_font
  regular: IBMPlexSans-Regular
  medium: IBMPlexSans-Medium
  bold: IBMPlexSans-Bold
  italic: IBMPlexSans-Italic
  display: SourceSerif4Display-Bold
  mono: IBMPlexMono-Regular

accent: "#1d4e7a"               # This blue photocopies as near black.

tints:                          # percent
  muted: 68                     # of black: notes and lines to write on
  faint: 30                     # of black: rules
  faint_in_black: 45            # the same, where a printer has black ink alone
  cells: 13                     # of black: shaded cells
  ornament: 14                  # of the accent: the light parts of an emblem
  diagram: 15                   # of the accent: where to look in a diagram
  pointer: 32                   # of the accent: the lines across a diagram

type:
  body: {per: 43, min: 8, max: 10.5}        # the page's short side
  small: {times: 0.82, min: 7}              # the body, as are all below
  heading: {times: 2.5, min: 18, max: 30}
  subheading: {times: 1.45, max: 20.3}
  contents: {times: 1.15, max: 13}
  dedication: {times: 1.15}
  lesson: {times: 0.88, max: 10.56}
  hint: {times: 0.9}
  worksheet: {times: 1.18, max: 13}

leading:                        # from one baseline to the next, in type sizes
  body: 1.42
  large_print: 1.32
  heading: 1.3
  title: 1.13
  subtitle: 1.25

hairline: 0.4pt

lines:                          # of a grid
  thin: {plus: 0.12, per: 68, max: 1}       # the cell
  thick: {times: 3, min: 1.5}               # the thin line

grid:
  digit: 0.66                   # of the cell
  border: plain                 # plain, heavy, double or round
  shade_boxes: false            # Tint every other box, where nothing else is tinted.

level_mark: dots                # dots, stars, bars or none

headings:
  align: left                   # left or centre
  capitals: false               # They are never used in large print.
  rule: false                   # Draw the ornaments' rule under the title of a part.

ornaments:
  rule: plain                   # plain, block, diamond, wave or double
  emblem: box                   # on the title page: box, blocks, lozenge, tiles, row or none
  border: none                  # around the title page and openers: none, corners, dots or rules

puzzle_caption:                 # the grid's side
  number: {per: 19, min: 9.5, max: 20}
  label: {per: 34, min: 7, max: 10.5}
  note: {per: 42, min: 6.5, max: 8.5}
  badge: none                   # behind the number: none, square, round or bar
  italic: false                 # of the label and the note

answer_caption:
  number: {per: 18, min: 7.5, max: 11}      # the grid's side
  note: {times: 0.85}                       # the number

running_head:                   # Its place is left, outer or centre, and its size follows the body.
  loose: {place: left, display: true, size: {times: 1.45}}
  bound: {place: outer, display: false, size: {times: 1}}

page_number:
  place: outer                  # outer or centre

title_page:                     # the width of the page's text
  title: {per: 8}
  subtitle: {per: 26}
  details: {per: 32}
  author: {per: 28}
  emblem: {times: 0.4}
  align: centre                 # left or centre
  emblem_above: false           # It stands above the title, and otherwise under it.

opener:                         # the width of the page's text
  title: {per: 8}
  level_mark: {per: 18}
  align: centre                 # left or centre; a heading above puzzles follows the other headings
  badge: none                   # behind the title: none, square, round or bar

panel:                          # the column's width
  title: {per: 11, min: 11, max: 40}
  text: {per: 32, min: 6.2, max: 10.5}

cover:
  layout: card                  # card, blocks, frame, burst or masthead
  colors: ["#17497a", "#17654f", "#9c2a2e", "#56337f", "#0f6373", "#8a4113"]    # for volumes 1, 2, 3 and so on
  highlight: "#ffcf40"          # These three are the same on every volume.
  light: "#ffffff"
  dark: "#14202e"
  blurb: {per: 24, min: 10, max: 19}        # the width of the back's text
