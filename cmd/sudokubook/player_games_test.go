package main

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/sudokubook/sudokubook/solver/puzzlefile"
)

// testClock runs before the player's script. It lets the test say how much time passes, and which tab is seen.
const testClock = `<script>
	let now = 0;
	let tick;
	let isHidden = false;
	performance.now = () => now;
	window.setInterval = (action) => (tick = action);
	Object.defineProperty(document, "hidden", { get: () => isHidden });
	window.wait = (seconds) => { for (let i = 0; i < seconds; i++) { now += 1000; tick(); } };
	window.hide = (hidden) => { isHidden = hidden; document.dispatchEvent(new Event("visibilitychange")); };
	window.tap = (selector) => document.querySelector(selector).click();
</script>`

// openWithClock opens a page whose clock is the test's, on a server. It returns that page's address too.
func openWithClock(t *testing.T, spec string) (b browser, address string) {
	b = browser{newProject(t, spec), startChromium(t)}
	b.build("play.html", "book.json")
	b.write("play.html", strings.Replace(b.read("play.html"), "</head>", testClock+"</head>", 1))
	address = b.serve() + "play.html"
	b.open(address)
	return b, address
}

// modelState is a game as a reader would expect to find it. A grid has a point for each blank.
type modelState struct {
	grid      string
	shown     bool
	seconds   int
	setsClock bool // in the history, where going there brings its time back
}

// modelGame keeps whole states, where the player keeps changes.
type modelGame struct {
	puzzlefile.Record
	modelState
	past, future []modelState
}

func (g *modelGame) isFinished() bool { return g.grid == g.Solution }

func (g *modelGame) moveTo(next modelState) {
	changesClock := next.setsClock && next.seconds != g.seconds
	if next.grid == g.grid && next.shown == g.shown && !changesClock {
		return
	}
	g.future = []modelState{next}
	g.travel(&g.future, &g.past)
}

func (g *modelGame) travel(from, to *[]modelState) {
	if len(*from) == 0 {
		return
	}
	next := (*from)[len(*from)-1]
	*from = (*from)[:len(*from)-1]
	g.setsClock = next.setsClock
	*to = append(*to, g.modelState)
	if !next.setsClock {
		next.seconds = g.seconds
	}
	g.modelState = next
}

// ownWork is the grid before any answer was shown.
func (g *modelGame) ownWork() string {
	for _, state := range slices.Backward(append(slices.Clone(g.past), g.modelState)) {
		if !state.shown {
			return state.grid
		}
	}
	return g.Givens
}

// extent counts right entries first, and then all entries.
func (g *modelGame) extent() (score int) {
	for cell, digit := range g.ownWork() {
		if byte(digit) == g.Solution[cell] {
			score += 100
		}
		if digit != '.' {
			score++
		}
	}
	return score
}

// sitting is a reader at two tabs, beside a model of what they should see.
type sitting struct {
	tabs    [2]browser // The first is the one that is seen.
	open    [2]int     // the index of each tab's puzzle
	games   []modelGame
	inFile  []modelGame
	current int // of the file
	random  *rand.Rand
}

func (s *sitting) game() *modelGame { return &s.games[s.open[0]] }

func (s *sitting) run(format string, values ...any) {
	s.tabs[0].execute(fmt.Sprintf(format, values...))
}

func (s *sitting) enter() {
	g := s.game()
	cell := s.random.IntN(len(g.grid))
	digit := g.Solution[cell : cell+1]
	if s.random.IntN(8) == 0 {
		digit = strconv.Itoa(1 + s.random.IntN(4))
	}
	s.run(`tap('[data-cell="%d"]'); tap('[data-digit="%s"]')`, cell, digit)
	if g.Givens[cell] == '.' && !g.isFinished() {
		g.moveTo(modelState{grid: g.grid[:cell] + digit + g.grid[cell+1:]})
	}
}

func (s *sitting) wait() {
	seconds := 1 + s.random.IntN(7)
	s.run("wait(%d)", seconds)
	if g := s.game(); !g.isFinished() {
		g.seconds += seconds
	}
}

func (s *sitting) undo() {
	// The first move stays, so that every game is one that the player stores.
	if g := s.game(); len(g.past) > 1 {
		s.run(`tap("#undo")`)
		g.travel(&g.past, &g.future)
	}
}

func (s *sitting) redo() {
	s.run(`tap("#redo")`)
	s.game().travel(&s.game().future, &s.game().past)
}

func (s *sitting) startOver() {
	s.run(`tap("#reset")`)
	s.game().moveTo(modelState{grid: s.game().Givens, setsClock: true})
}

func (s *sitting) showAnswer() {
	s.run(`tap("#answer")`)
	if g := s.game(); !g.isFinished() {
		g.moveTo(modelState{grid: g.Solution, shown: true})
	}
}

func (s *sitting) changePuzzle(index int) {
	s.open[0] = index
	s.run(`location.hash = "#%d"`, index+1)
	s.tabs[0].expect(shownName, fmt.Sprint("Puzzle ", index+1))
}

// changeTab leaves a tab hidden for a minute.
func (s *sitting) changeTab() {
	const stored = `JSON.stringify(Object.entries(localStorage).sort())`
	s.run("hide(true); wait(60)")
	s.tabs[1].expect(stored, s.tabs[0].value(stored)) // Storage reaches another process a moment later.
	s.tabs[0], s.tabs[1] = s.tabs[1], s.tabs[0]
	s.open[0], s.open[1] = s.open[1], s.open[0]
	s.run("hide(false)")
}

func (s *sitting) leaveIdleTab() {
	s.tabs[1].reload()
	s.tabs[1].execute("hide(true)")
}

func (s *sitting) save() {
	s.tabs[0].catchDownload("games.json", func() { s.run(`tap("#save")`) })
	s.current = s.open[0]
	s.inFile = slices.Clone(s.games)
	for i := range s.inFile {
		s.inFile[i].past = slices.Clone(s.inFile[i].past)
	}
}

func (s *sitting) load() {
	s.tabs[0].load("games.json")
	s.open[0] = s.current
	for i, theirs := range s.inFile {
		if ours := &s.games[i]; theirs.extent() > ours.extent() {
			ours.moveTo(modelState{grid: theirs.ownWork(), seconds: theirs.seconds, setsClock: true})
			ours.moveTo(modelState{grid: theirs.grid, shown: theirs.shown})
		}
	}
}

func TestNoEntryOrTimeIsLost(t *testing.T) {
	t.Parallel()
	first, address := openWithClock(t, "seed: 3\npuzzles: [{count: 2, size: 4, difficulty: beginner}]")
	second := browser{first.project, first.chromium().newTab()}
	second.open(address + "#1")
	second.execute("hide(true)")
	s := &sitting{tabs: [2]browser{first, second}, random: rand.New(rand.NewPCG(14, 1))}
	for i, record := range first.records("book.json", 2) {
		s.games = append(s.games, modelGame{Record: record, modelState: modelState{grid: record.Givens}})
		s.changePuzzle(i)
		for s.game().past == nil {
			s.enter()
		}
	}
	s.save()

	var deck []string
	actions := map[string]struct {
		weight int
		do     func()
	}{
		"enter": {16, s.enter}, "wait": {6, s.wait}, "undo": {6, s.undo}, "redo": {2, s.redo},
		"start over": {2, s.startOver}, "show answer": {1, s.showAnswer}, "save": {1, s.save}, "load": {2, s.load},
		"change tab": {3, s.changeTab}, "leave idle tab": {1, s.leaveIdleTab},
		"reload":        {2, func() { s.tabs[0].reload() }},
		"change puzzle": {2, func() { s.changePuzzle(1 - s.open[0]) }},
	}
	for _, name := range slices.Sorted(maps.Keys(actions)) {
		deck = append(deck, slices.Repeat([]string{name}, actions[name].weight)...)
	}
	for step := range 300 {
		name := deck[s.random.IntN(len(deck))]
		actions[name].do()
		g := s.game()
		want := fmt.Sprintf("%s %d:%02d", g.grid, g.seconds/60, g.seconds%60)
		if got := s.tabs[0].value(shownGrid + `+ " " +` + shownTime); got != want {
			t.Fatalf("after step %d, %s, the page shows %s, not %s", step, name, got, want)
		}
	}
}

func TestAPageFromTheBackForwardCacheCatchesUp(t *testing.T) {
	t.Parallel()
	b, address := openWithClock(t, "seed: 3\npuzzles: [{size: 4, difficulty: beginner}]")
	puzzle := b.records("book.json", 1)[0]
	b.solve(puzzle, 1)
	b.execute(`wait(3); window.isCached = true`)

	// The same puzzle is played further on another page, and then Back returns to the first.
	b.write("other.html", b.read("play.html"))
	b.open(strings.Replace(address, "play", "other", 1))
	b.expect(shownTime, "0:03")
	b.execute("wait(7)")
	b.solve(puzzle, allCells)
	b.execute("setTimeout(() => history.back())")
	b.expect("window.isCached", "true")
	b.expect(shownGrid, puzzle.Solution)
	b.expectPart(shownMessage, "Solved in 0:10")

	b.execute(`tap("#reset"); tap("#undo")`)
	b.expectPart(shownMessage, "Solved in 0:10")
	b.execute(`tap("#all")`)
	b.expect(`document.querySelector(".numbers button").ariaLabel`, "Puzzle 1, solved")
}

func TestAFileCarriesOwnPuzzlesAndSpoilsNoGame(t *testing.T) {
	t.Parallel()
	b := openPlayer(t, "seed: 3\npuzzles: [{count: 2, size: 4, difficulty: beginner}]")
	puzzles := b.records("book.json", 2)
	b.click("#save")
	b.expectPart(shownMessage, "nothing to save")
	b.solve(puzzles[0], 1)
	b.click("#own", "#own-grid input")
	b.press(ownGivens)
	b.click("#own-play")
	b.expect(shownGrid, ownGivens)
	b.click("#hint", "#hint")
	b.expectPart(shownMessage, "Scanning a box")
	b.save("games.json")

	other := browser{b.project, startChromium(t)}
	other.open("file://" + b.path("play.html"))
	other.solve(puzzles[0], allCells)
	other.click("#new")
	other.solve(puzzles[1], allCells)
	other.click("#new")
	other.expectPart(shownMessage, "No other puzzle")
	other.load("games.json")
	other.expectPart(shownMessage, "Taken from the file: 0. Kept, since you are as far or further here: 1.")
	other.click("#all")
	other.expect(`[...document.querySelectorAll(".numbers button")].map((button) => button.ariaLabel).join("; ")`,
		"Your own puzzle 1, new; Puzzle 1, solved; Puzzle 2, solved")
}
