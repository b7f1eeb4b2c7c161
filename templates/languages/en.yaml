sudoku: Sudoku
# The space stands between two sentences.
space: " "
direction: ltr
entry: "{subject}. "
quote.open: "“"
quote.close: "”"
quote.inner.open: "‘"
quote.inner.close: "’"
copy: Copy {number}
count.one: 1 puzzle
count.many: "{count} puzzles"
range.one: Puzzle {first}
range.many: Puzzles {first} to {last}

level.beginner: Beginner
level.easy: Easy
level.medium: Medium
level.hard: Hard
level.expert: Expert
level.master: Master
level.extreme: Extreme
level.range: "{from} to {to}"
about.beginner: Most cells are given. Scanning the boxes fills the rest.
about.easy: Scanning boxes, rows and columns is all that it takes.
about.medium: Scanning runs dry, and a few pencil marks help.
about.hard: Needs pencil marks, and an eye for pairs and patterns.
about.expert: Turns on a pattern that spans the grid.
about.master: Needs a chain of reasoning from cell to cell.
about.extreme: Needs the hardest reasoning, such as long chains. Allow an evening.
# These stand in where a puzzle has other rules than the classic ones.
about.other.beginner: Most cells are given, and every step is a simple one.
about.other.easy: Simple steps, one after another, are all that it takes.
about.other.medium: The simplest steps run dry, and a few pencil marks help.
about.other.hard: Needs pencil marks, and reasoning about several cells at once.
about.other.expert: Turns on at least one step that is hard to spot.
about.needs: "Among the techniques ahead: {list}."

example: Example
example.solution: Solution
example.once: Nothing repeats in the ringed cells.
example.sum: "The ringed cage adds up: {sum}."
example.shared: The ringed box belongs to two grids.
example.marks: "Here: {list}."
example.parity: The circles hold {a}, and the squares {b}.
example.barred: Around the {digit}, no ringed cell holds {list}.
example.between: "The ringed cells lie between the 1 and the {size}: {sum}."
example.seen: The ringed towers are those seen from the left.

variant.classic: Classic
variant.letters: Letters
variant.shapes: Shapes
variant.pictures: Pictures
variant.symbols: Symbols
variant.x: X
variant.hyper: Hyper
variant.jigsaw: Jigsaw
variant.killer: Killer
variant.samurai: Samurai
variant.odd-even: Odd-even
variant.anti-knight: Anti-knight
variant.anti-king: Anti-king
variant.non-consecutive: Non-consecutive
variant.consecutive: Consecutive
variant.kropki: Kropki
variant.xv: XV
variant.greater-than: Greater-than
variant.thermo: Thermo
variant.arrow: Arrow
variant.sandwich: Sandwich
variant.whisper: Whisper
variant.renban: Renban
variant.twin: Twin
variant.butterfly: Butterfly
variant.flower: Flower
variant.calcudoku: Calcudoku
variant.futoshiki: Futoshiki
variant.skyscrapers: Skyscrapers

answers: Answers
answer.on: Answer on page {page}
answer.short: Answer p. {page}
answer.from: Page {page}

# If a name has a space, put commas between all the names. date.first is {day} on the first of a month.
date.weekdays: Sunday Monday Tuesday Wednesday Thursday Friday Saturday
date.months: January February March April May June July August September October November December
date.first: "1"
date.long: "{weekday} {day} {month} {year}"
date.medium: "{day} {month} {year}"
date.short: "{weekday} {day} {month}"

rules: How to play
rules.fill: Fill the grid so that every row, every column and every {block} holds {symbols}, each just once.
rules.fill.lines: Fill the grid so that every row and every column holds {symbols}, each just once.
rules.box: "{width}×{height} box"
rules.region: outlined region
rules.x: Nothing repeats on either of the two shaded diagonals.
rules.hyper: Nothing repeats in any of the four shaded windows.
rules.samurai: Five grids share their corner boxes, and the rule holds in each of them.
rules.killer: The digits in a dashed cage add up to its small number, and none repeats in the cage.
rules.odd-even: A shaded circle holds an odd digit, and a shaded square an even one.
rules.anti-knight: Two cells that are a chess knight’s move apart never hold the same.
rules.anti-king: Two cells that touch at a corner never hold the same.
rules.non-consecutive: Digits in cells that share a side never differ by 1.
rules.consecutive: "A white dot joins neighbours that differ by 1. All such dots are shown: neighbours without one never differ by 1."
rules.kropki: "A white dot joins neighbours that differ by 1, and a black dot those of which one is twice the other; 1 and 2 may have either. All dots are shown: neighbours without one are neither."
rules.xv: "Neighbours joined by an X add up to 10, and by a V to 5. All are shown: other neighbours add up to neither."
rules.greater-than: A sign between two cells points at the smaller digit.
rules.thermo: Along a thermometer, the digits rise from the bulb to the tip.
rules.arrow: The digits along an arrow add up to the one in its circle. They may repeat where the other rules allow it.
rules.sandwich: A number outside the grid is the sum of the digits between the 1 and the {size} of its row or column.
rules.whisper: Digits that follow each other on a beaded line differ by {gap} or more.
rules.renban: A hollow line holds a run of digits without a gap, in any order, and none twice.
rules.twin: Two grids share a corner box, and the rule holds in each of them.
rules.butterfly: Four 9×9 grids overlap, one in each corner, and the rule holds in each of them. Brackets outside show where they lie.
rules.flower: Five 9×9 grids overlap, one in the middle and one in each arm, and the rule holds in each of them. Brackets outside show where they lie.
rules.calcudoku: The digits in a heavy cage give its small number by the operation shown; for − and ÷, start with the larger. A digit may repeat in a cage, but not in a row or column.
rules.futoshiki: A sign between two cells points at the smaller digit.
rules.skyscrapers: "Each digit is a tower of that height. A number outside the grid counts the towers seen from there: a taller one hides the lower ones behind it."
rules.framed: The numbers in frames count towers, and the others are sums.
rules.word: The framed squares spell a word.
rules.unique: Every puzzle has exactly one solution, and you never need to guess.
rules.one: Every puzzle has exactly one solution.
rules.as.regions: "A jigsaw has no boxes: where a lesson says “box”, read “outlined region”."
rules.as.lines: In a grid without boxes, only what is said of rows and columns applies.
rules.as.shaded: What holds for a row also holds for a shaded diagonal or window of a puzzle.
rules.as.symbols: The lessons use digits, and work just the same with letters or shapes.
rules.as.pictures: The lessons use digits, and work just the same with pictures and other symbols.
rules.levels: The levels
rules.techniques: Ways forward
rules.marks: Pencil into a cell the digits that it could still hold. In the diagrams these marks are small, and one that is ruled out is struck through.
symbols.digits: the numbers 1 to {size}
symbols.letters: the letters A to {last}
symbols.word: the letters {list}
symbols.words: the {size} letters under the grid
symbols.shapes: all {size} shapes
symbols.pictures: all {size} pictures
symbols.listed: all {size} symbols

topic.last-cell: Last cell
lesson.last-cell: Where a row, column or box has one empty cell, it takes the one digit that is missing.
lesson.last-cell.lines: Where a row or column has one empty cell, it takes the one digit that is missing.
topic.hidden-single: Scanning a box
lesson.hidden-single: Pick a digit, and follow it along the rows and columns. In the shaded box, just one cell is left for the {digit}.
topic.region-single: Scanning a region
topic.line-single: Scanning a line
lesson.line-single: Ask where a row or column can take a digit that it lacks. In the shaded line, the {digit} fits only one cell.
topic.naked-single: Naked single
lesson.naked-single: Look from one cell along its row, its column and its box. This cell sees every digit but the {digit}.
lesson.naked-single.lines: Look from one cell along its row and its column. This cell sees every digit but the {digit}.
topic.pointing: Pointing
lesson.pointing: In the shaded box, every place for the {digit} is on one line. So the rest of that line cannot have it.
topic.claiming: Claiming
lesson.claiming: On the shaded line, every place for the {digit} is in one box. So the rest of that box cannot have it.
topic.hidden-pair: Hidden pair
lesson.hidden-pair: In the shaded box, {a} and {b} fit only the same two cells. They fill them, and nothing else can go there.
lesson.hidden-pair.lines: In the shaded line, {a} and {b} fit only the same two cells. They fill them, and nothing else can go there.
topic.naked-pair: Naked pair
lesson.naked-pair: Two cells of the shaded line can hold only {a} and {b}. They use both up, so no other cell of it has either.
topic.x-wing: X-wing
lesson.x-wing: Two shaded lines have the same two places for the {digit}. The two lines that cross them there have it nowhere else.
topic.xy-wing: XY-wing
lesson.xy-wing: One shaded cell sees the other two. Whichever digit it takes, one of them is the {digit}, so a cell that sees both is not.
lesson.xy-wing.lines: A cell that holds A or B sees one with A or C, and one with B or C. One of those two is C, so a cell that sees both is not.
topic.unique-rectangle: Unique rectangle
lesson.unique-rectangle: Four corners in two boxes with only {a} and {b} could be swapped, giving two solutions. So the odd corner holds neither.
topic.x-chain: X-chain
lesson.x-chain: Suppose that the struck {digit} is right, and follow the line. The marks turn wrong and right by turns, until they rule it out.
lesson.x-chain.lines: Suppose that a digit is right in a cell, and follow that digit from line to line. If that leads back to rule it out, it is wrong.
topic.cage-combination: Cage combinations
lesson.cage-combination: Few sets of digits make a cage’s sum. Two cells that add up to 4 hold 1 and 3, and three that add up to 7 hold 1, 2 and 4.
topic.innie-outie: Innies and outies
lesson.innie-outie: Every row, column and box has the same total, which is 45 in a 9×9. Take away the cages that lie wholly inside one, or several, and you know the sum of the cells left over.
shown.innie-outie: Here the shaded box adds up to {total}, which leaves {digit}.
topic.cage-lock: Locked in a cage
lesson.cage-lock: Where every combination of a cage needs some digit, a cell that sees all its places in the cage cannot have it.
shown.cage-lock: The shaded cage needs its {digit}.
topic.hidden-triple: Hidden triple
lesson.hidden-triple: Three digits that fit only three cells of a row, column or box fill those cells.
lesson.hidden-triple.lines: Three digits that fit only three cells of a row or column fill those cells.
topic.naked-triple: Naked triple
lesson.naked-triple: Three cells of a row, column or box that have only three digits between them use those digits up.
lesson.naked-triple.lines: Three cells of a row or column that have only three digits between them use those digits up.
topic.swordfish: Swordfish
lesson.swordfish: An X-wing with three lines each way.
topic.xyz-wing: XYZ-wing
lesson.xyz-wing: An XY-wing whose middle cell may hold the shared digit too. A cell that sees all three cannot have it.
topic.quad: Quad
lesson.quad: A naked or hidden set of four digits in four cells.
topic.jellyfish: Jellyfish
lesson.jellyfish: An X-wing with four lines each way.
topic.bug: BUG
lesson.bug: A grid with just two marks in every empty cell cannot have a single solution. Where one cell has three, it takes the digit that appears three times in its row.
topic.aligned-pair: Aligned exclusion
lesson.aligned-pair: List the ways to fill two or three cells, and drop each way that leaves a neighbour with no digit. A mark that is in none of the rest goes.
topic.forcing-chain: Forcing chain
lesson.forcing-chain: Suppose that a mark is right, and follow what it forces, through any digits. If that leads back to rule it out, it is wrong.
topic.cycle: Cycle
lesson.cycle: A chain that closes into a ring. Of two neighbours on the ring one is right, so a cell that sees both cannot have their digit.
topic.nishio: Nishio
lesson.nishio: Try one place for a digit, and follow that digit alone. If some row, column or box is left with no place for it, the try was wrong.
lesson.nishio.lines: Try one place for a digit, and follow that digit alone. If some row or column is left with no place for it, the try was wrong.
topic.multiple-chains: Multiple chains
lesson.multiple-chains: Follow every mark of one cell, or every place of one digit. Whatever they all lead to is true.
topic.dynamic-chains: Dynamic chains
lesson.dynamic-chains: Chains that also use the marks which they have ruled out on the way.
topic.trial: Trial and error
topic.parity: Odd or even
lesson.parity: A circle can hold only odd digits, and a square only even ones. Pass over them as you scan for any other.
topic.parity-count: Counting odds and evens
lesson.parity-count: Where the circles of a row or column take all the odd digits that it lacks, its other cells are even. Squares work likewise.
topic.knight-move: Knight’s move
lesson.knight-move: A digit also blocks every cell that is a knight’s move away.
topic.king-move: King’s move
lesson.king-move: A digit also blocks the cells that touch it at a corner.
topic.neighbour-rule: Unmarked neighbours
lesson.neighbour-rule: A missing sign is a clue too. Beside a digit, rule out each one that would break the rule or need a sign.
topic.dot-partner: Dot partners
lesson.dot-partner: Beside a white dot, a 4 leaves 3 or 5. Beside a black one, a 2 leaves 1 or 4, and there is never a 5, 7 or 9.
topic.xv-partner: X and V partners
lesson.xv-partner: A V joins 1 and 4, or 2 and 3. An X never has a 5. One digit gives you the other.
topic.sign-limit: Following the signs
lesson.sign-limit: The smaller side of a sign is never the highest digit, nor the larger side a 1. Each further sign in a chain takes one more.
topic.thermo-range: Thermometer range
lesson.thermo-range: The third cell from the bulb is at least 3. Count back from the tip, and from each known digit, in the same way.
topic.arrow-sum: Arrow sums
lesson.arrow-sum: "Find the least that an arrow can add up to: its circle is no lower. A low circle keeps the whole arrow low."
topic.whisper-gap: Whisper gaps
lesson.whisper-gap: Low and high digits take turns along the line. In a 9×9 it never has a 5, and a 4 needs a 9 beside it.
topic.renban-range: Renban range
lesson.renban-range: On a line of three cells, all digits are within 2 of each other. On one of four they are within 3, and so on.
topic.cage-arithmetic: Cage arithmetic
lesson.cage-arithmetic: List the sets of digits that give a cage’s number. Two cells with 3+ hold 1 and 2, and two with 5× hold 1 and 5.
topic.sandwich-crusts: Sandwich crusts
lesson.sandwich-crusts: First place the 1 and the highest digit. A sum of 0 puts them side by side, and a large sum far apart.
topic.sandwich-filling: Sandwich filling
lesson.sandwich-filling: Once both ends are placed, list the sets of digits that fill the gap and make the sum.
topic.skyline-edge: Skyline edge
lesson.skyline-edge: A 1 puts the tallest tower first. The higher the number, the further from it the tall towers stand.
topic.skyline-count: Counting towers
lesson.skyline-count: Count the towers that are seen already. The empty cells before the tallest must make up the rest.
topic.mark-single: Single on a clue
lesson.mark-single: Where a clue, with the cell’s row and column, leaves just one digit, write it in.
topic.mark-pointing: Pointing at neighbours
lesson.mark-pointing: A digit cannot go where it would rule out every place that some row or column has left for a digit.
topic.mark-lock: Locked in a clue
lesson.mark-lock: Where every way to fill a clue needs some digit, a cell that sees all its places there cannot have it.

hints: Hints
hints.about: Each puzzle has three hints for the point where it gets difficult. Take one at a time. Odd numbers come before even ones, so that you do not see the next puzzle’s by accident. R3 C4 is row 3, column 4; boxes are counted as you read, from the top left.
hints.about.lines: Each puzzle has three hints for the point where it gets difficult. Take one at a time. Odd numbers come before even ones, so that you do not see the next puzzle’s by accident. R3 C4 is row 3, column 4.
hints.where: "First hint: where to look"
hints.how: "Second hint: what to look for"
hints.digit: "Third hint: one cell"
hints.cell: R{row} C{column}
hints.around: Around {cell}
house.row: Row {number}
house.column: Column {number}
house.box: Box {number}

contents: Contents
belongs: This book belongs to
notes: Notes
tracker: Progress tracker
tracker.number: No.
tracker.level: Level
tracker.date: Date
tracker.time: Time
copyright.notice: Copyright © {year} {author}
copyright.rights: All rights reserved.
chart.effort: Effort
chart.number: Puzzle
series.volume: Volume {number}
cover.large-print: Large print
cover.inside: Inside
cover.blurb: Every puzzle has exactly one solution, and is graded by the techniques that it really needs. Each section climbs gently, so the next puzzle is always within reach.

kids.places: Sunny Meadow, Duck Pond, Wild Wood, Secret Cave, Snowy Peak, Up to the Stars
kids.stage: Stage {number}
kids.use: "Fill the empty squares with these:"
kids.write: Draw each missing picture, or just write its number.
kids.row: Rows
kids.row.text: A row goes across. It needs one of each. Which one is missing?
kids.column: Columns
kids.column.text: A column goes down. It needs one of each, too. Which one is missing?
kids.box: Boxes
kids.box.text: A box has a thick line around it. It needs one of each. Which one is missing?
kids.solve: Let’s solve one!
kids.first: Start with an easy gap
kids.first.text: Find a row, a column or a box with just one empty square. Fill it in.
kids.next: Look both ways
kids.next.text: Two gaps in a row? Look up and down the column, too. Only one thing fits here.
kids.last: Keep going!
kids.last.text: You never need to guess. When every square is full, colour your star.
kids.sizes: More grids, same rules
kids.size: With {size} squares
kids.size.text: Here every row, column and box has {size} squares. Which one is missing from this box?
kids.blurb: Can you find what is missing? Look across, look down, fill the gaps, and earn a star for every puzzle you solve!
kids.blurb.parents: "For grown-ups: the squares are big enough for small hands, and every puzzle has just one answer, so children can reason it out by themselves."
belongs.draw: Draw yourself here!
stars: My star chart
stars.about: Colour a star for every puzzle that you solve.
certificate: Certificate
certificate.award: Sudoku Star
certificate.to: Proudly awarded to
certificate.for: for solving {puzzles} in “{title}”
certificate.signed: Signed

panel.solution: Solution for {date}
panel.number: "No. {number}"
panel.solution.number: "Solution to {issue}"
prize: "Send in the digits in the ringed cells, in reading order."
panel.later: "The solution appears on {date}."
panel.next: The solution follows in the next issue.
brief.fill: Each row, column and {block} must hold {symbols}.

sheet.name: Name
sheet.date: Date
sheet.code: Sheet {number}
sheet.row: Row {number} of the class list
sheet.key: Answer key
sheet.cut: Cut out the pieces, and put each one where it belongs.
child.fill: Fill the empty squares. Every row, every column and every {block} needs {symbols}, with no repeats.
child.mixed: Fill the empty squares. Every row, every column and every box with a thick edge needs one of each, with no repeats.
child.use: Use {symbols}.

play.choose: Puzzles
play.number: Puzzle {number}
play.go: Go to number
play.new: Next unsolved
play.own: Enter your own
play.own.name: Your own puzzle
play.own.help: Type into the grid, or paste 81 cells below it, with a point, a dash or 0 for each blank.
play.own.length: That is {count} cells; a puzzle has 81.
play.own.none: This puzzle has no solution.
play.own.many: This puzzle has more than one solution.
play.own.slow: This puzzle could not be settled in time. Check its digits.
play.unknown: The link names no puzzle of this page, so here is another.
play.play: Play
play.solve: Solve
play.close: Close
play.pencil: Pencil
play.erase: Erase
play.undo: Undo
play.redo: Redo
play.hint: Hint
play.check: Check
play.reset: Start over
play.answer: Show answer
play.clashes: Show clashes
play.save: Save to a file
play.load: Load a file
play.time: Time
play.solved: Solved in {time}. Well done!
play.done: solved
play.shown: This is the answer. Undo takes you back.
play.cleared: The grid is clear. Undo takes you back.
play.right: All that you have entered is right.
play.wrong: "Wrong entries: {count}."
play.mistake: One entry is wrong. Look at {cell}.
play.loaded: "The saved games were loaded. Taken from the file: {taken}. Kept, since you are as far or further here: {kept}."
play.damaged: That file is damaged, or is no saved game of this kind. Nothing was changed.
play.stored.damaged: The saved game of this puzzle is damaged, so it starts afresh. The old one has been kept.
play.no.storage: This browser keeps no progress. Save to a file before you leave.
play.cell: Row {row}, column {column}
play.given: given
play.empty: empty
play.marks: pencil marks {list}
play.clash: clashes
play.cage: cage of {count} cells, sum {sum}
play.fact.odd: A circle holds an odd digit
play.fact.even: A square holds an even digit
play.fact.white: The digits at this white dot differ by 1
play.fact.black: At this black dot, one digit is twice the other
play.fact.x: The digits at this X add up to 10
play.fact.v: The digits at this V add up to 5
play.fact.less: This sign points at the smaller digit
play.fact.thermo: This thermometer rises from its bulb
play.fact.arrow: This arrow adds up to its circle
play.fact.whisper: Neighbours on this beaded line differ by {gap} or more
play.fact.renban: This hollow line holds a run of digits
play.fact.sandwich: Between the 1 and the {size}, this line adds up to {value}
play.fact.skyline: This line shows {value} of its towers
play.fact.add: This cage adds up to {value}
play.fact.subtract: This cage has a difference of {value}
play.fact.multiply: This cage has a product of {value}
play.fact.divide: This cage has a quotient of {value}
play.fact.knight: Cells a knight’s move apart differ
play.fact.king: Cells that touch at a corner differ
play.fact.not-consecutive: Neighbours without a dot never differ by 1
play.fact.no-dot: Without a dot, neighbours neither differ by 1 nor is one twice the other
play.fact.no-xv: Without an X or a V, neighbours add up to neither 10 nor 5
play.also.parity-count: "{fact}, and here those cells use up {digits}"
play.also.mark-pointing: "{fact}, and the {digits} needs one of the highlighted cells"
play.also.mark-lock: "{fact}, and cannot do without the {digits}"
play.so: "{fact}, which {removals}"
play.from.to: from {first} to {last}
play.region: region {number}
play.shaded: shaded
play.word: part of the hidden word
play.shapes: circle square triangle star heart cross diamond moon arrow
play.pictures.animals: cat, fish, butterfly, horse, turtle, duck, elephant, snail, owl
play.pictures.food: pear, banana, carrot, cake, cherries, ice cream, pizza, strawberry, grapes
play.pictures.household: key, chair, teapot, scissors, clock, bed, light bulb, bath, book
play.pictures.outdoors: tree, bird, flower, ladybird, leaf, caterpillar, mushroom, hedgehog, bee
play.pictures.seaside: crab, fish, anchor, palm tree, ship, penguin, octopus, shell, dolphin
play.pictures.toybox: teddy, ball, kite, robot, trumpet, balloon, crayon, jigsaw, dice
play.pictures.vehicles: car, plane, boat, bicycle, train, helicopter, rocket, tractor, scooter
play.pictures.weather: sun, umbrella, moon, snowflake, rain, star, rainbow, lightning, snowman
play.keys: Arrow keys move. Type to fill a cell, and Delete to clear it. Space turns the pencil on and off.
play.all: All puzzles
play.new.state: new
play.begun: begun
play.answered: answer shown
play.no.number: No puzzle has that number.
play.none.left: No other puzzle of this level is left to solve.
play.own.list: Your own puzzles
play.own.paste: The puzzle as text
play.own.line: Line {line} has {count} cells; a row has 9.
play.own.character: Line {line} has “{character}”, which is neither a digit nor a blank.
play.own.clash: The {digit} in {first} clashes with the one in {second}.
play.ambiguous: The link fits several puzzles. Choose yours by its number.
play.zoom.in: Zoom in
play.zoom.out: Zoom out
play.finished: This puzzle is finished. To play it again, press Start over.
play.filled: Pencil marks go into empty cells. Erase the entry first.
play.full: The grid is full, but something is wrong. Check shows where.
play.mistakes: "{count} entries are wrong. Look at {cell} first."
play.rules.out: rules out {list}
play.in.cells: "{digit} in {cells}"
play.sum: sum {sum}
play.struck: ruled out {list}
play.nothing: There is nothing to save yet.
play.comma: ", "
play.semicolon: "; "
