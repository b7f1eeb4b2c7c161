# The classic look: a bold serif for headings, a plain sans for text and digits, and one dark blue.
#
# A size in braces follows a measure, which the comment beside it names. It is that measure
# multiplied by `times` and divided by `per`, and then kept between `min` and `max` points.

fonts:
  regular: IBMPlexSans-Regular
  medium: IBMPlexSans-Medium
  bold: IBMPlexSans-Bold
  italic: IBMPlexSans-Italic
  display: SourceSerif4Display-Bold
  mono: IBMPlexMono-Regular

accent: {r: 29, g: 78, b: 122}  # This blue photocopies as near black.

tints:                          # percent
  muted: 68                     # of black: notes and lines to write on
  faint: 30                     # of black: rules
  faint_in_black: 45            # the same, where a printer has black ink alone
  cells: 13                     # of black: shaded cells
  ornament: 12                  # of the accent: the light tiles on the title page
  diagram: 15                   # of the accent: where to look in a diagram
  pointer: 32                   # of the accent: the lines across a diagram
  cover_text: 30                # of the accent: the subtitle and the author on a dark cover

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

hairline: 0.4                   # points

grid:
  thin: {plus: 0.12, per: 68, max: 1}       # the cell
  thick: {times: 3, min: 1.5}               # the thin line
  digit: 0.66                               # of the cell

level_mark:                     # in type sizes
  dot: 0.24                     # the radius for a level that is reached
  small_dot: 0.085              # and for one that is not
  pitch: 0.68

puzzle_caption:                 # the grid's side
  number: {per: 19, min: 9.5, max: 20}
  label: {per: 34, min: 7, max: 10.5}
  note: {per: 42, min: 6.5, max: 8.5}

answer_caption:
  number: {per: 18, min: 7.5, max: 11}      # the grid's side
  note: {times: 0.85}                       # the number

running_head:
  loose: {display: true, size: {times: 1.45}}   # the body
  bound: {mirrored: true}

title_page:                     # the width of the page's text
  title: {per: 8.5}
  subtitle: {per: 28}
  details: {per: 40}
  author: {per: 32}
  ornament: {times: 0.58}

opener:                         # the width of the page's text
  title: {per: 8}
  level_mark: {per: 20}

panel:                          # the column's width
  title: {per: 11, min: 11, max: 40}
  text: {per: 32, min: 6.2, max: 10.5}

cover:                          # the front's width
  title: {per: 6.4, min: 9}
  subtitle: {per: 27, min: 9}
  summary: {per: 24, min: 9}
  author: {per: 28, min: 9}
  blurb: {per: 26, min: 10, max: 15}        # the width of the back's text
