package spec

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/sudokubook/sudokubook/cmd/internal/report"
	"github.com/sudokubook/sudokubook/generator"
	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// checker holds the keys of a spec against each other, once all are read.
type checker struct {
	*Spec
	log   *report.Log
	dates []time.Time // of the issues
}

func (c checker) check() {
	// Another error, such as a misspelt key, may be the reason why there are no sets.
	if len(c.Sets) == 0 && (!c.log.Failed() || c.Gives("puzzles")) {
		c.log.Refuse("puzzles",
			"the spec asks for no puzzles; add a set, as in puzzles: [{count: 20, difficulty: easy}]")
	}
	if c.Editions.IsTerm() {
		c.Editions.Every = cmp.Or(c.Editions.Every, book.Weekly)
	}
	c.dates = c.Editions.Dates()
	c.Book.Every = c.Editions.Every
	c.Book.Page.Simplex = c.Gives("page.duplex") && !c.Book.Page.Duplex
	c.checkClass()
	c.checkEditions()
	for i := range c.Sets {
		c.easeForChildren(&c.Sets[i])
		c.checkIssueKeys(&c.Sets[i])
		c.checkWords(&c.Sets[i], c.Sets[i].Key)
		for _, set := range c.Sets[i].ofEachSize() {
			c.checkSet(set)
		}
	}
	for i := range c.Editions.Groups {
		c.checkWords(&c.Editions.Groups[i].wants, c.Editions.Groups[i].Key)
	}
	c.checkEmptyIssues()
	c.checkSplitSets()
	c.checkPage()
	c.checkParts()
	c.checkPageCount()
	c.checkLink()
}

// easeForChildren makes a set of an activity book easy unless it asks for more, since medium is too hard a start.
func (c checker) easeForChildren(set *Set) {
	isGiven := func(name string) bool { return c.Gives(set.Key + "." + name) }
	asksForMore := slices.ContainsFunc([]string{"difficulty", "effort", "requires", "clues", "file"}, isGiven)
	if c.Book.Design != book.Activity || asksForMore || c.Gives("editions.roster") {
		return
	}
	easy := set.Request
	easy.Level = sudoku.Easy
	if _, err := easy.Resolve(); err == nil {
		set.Request = easy
	}
}

func (c checker) checkParts() {
	// A part without a name has been refused already.
	c.Parts = slices.DeleteFunc(c.Parts, func(part Part) bool { return part.Name == "" })
	seen := map[book.PartName]bool{}
	for _, part := range c.Parts {
		if seen[part.Name] && !mayRepeat(part.Name) {
			c.log.Refuse("parts", "the part %s is listed twice; keep one", part.Name)
		}
		seen[part.Name] = true
	}
}

func (c checker) checkLink() {
	rest := strings.NewReplacer("{id}", "", "{number}", "", "{givens}", "", "{date}", "").Replace(c.Book.QR)
	switch {
	case strings.ContainsAny(rest, "{}"):
		c.log.Refuse("qr", "the link has an unknown placeholder; it may hold {id}, {number}, {givens} and {date}")
	case strings.Contains(c.Book.QR, "{date}") && !c.Gives("editions.from"):
		c.log.Refuse("qr", "{date} needs dates; add editions: {from: …, to: …}")
	}
}

// checkSplitSets warns where a dash too many has made two sets of one.
func (c checker) checkSplitSets() {
	if c.Editions.Roster.Name != "" || c.log.Failed() {
		return
	}
	only := func(set Set, given, missing string) bool {
		countsItself := set.File.Name != "" || set.Words != nil
		return c.Gives(set.Key+"."+given) && !c.Gives(set.Key+"."+missing) && !countsItself
	}
	halves := func(a, b Set) bool { return only(a, "count", "difficulty") && only(b, "difficulty", "count") }
	for i := 1; i < len(c.Sets); i++ {
		before, set := c.Sets[i-1], c.Sets[i]
		if halves(before, set) || halves(set, before) {
			c.log.Warn(set.Key, "a dash starts a new set, so one set here has no count and the other no difficulty; "+
				"if they are one, put a space in place of this dash")
		}
	}
}

func (c checker) checkPage() {
	hasWidth := c.Gives("page.width")
	hasHeight := c.Gives("page.height")
	hasSizeBeside := c.Gives("page.size") && c.Place("page.size").File == c.Place("page.width").File
	switch {
	case (hasWidth || hasHeight) && hasSizeBeside:
		c.log.Refuse("page.size", "the page has both a size and a width or height; keep one or the other")
	case hasWidth && !hasHeight && c.Book.Design == book.Panel:
		c.Book.Page.Height = 0 // It follows from the width.
	case hasWidth != hasHeight:
		c.log.Refuse("page", "the page needs both a width and a height; or write size: a4")
	}
}

func (c checker) checkEditions() {
	if slices.ContainsFunc(dateKeys, func(name string) bool { return c.Gives("editions." + name) }) {
		c.checkDates()
		return
	}
	empty := c.Editions.Roster.Name == "" && c.Editions.Copies == 0
	if empty && c.Gives("editions") && !c.log.Failed() {
		c.log.Refuse("editions", "editions is a number of copies, {roster: class.csv} or {from: DATE, to: DATE}")
	}
}

func (c checker) checkDates() {
	const likelyYears = 10
	e := c.Editions
	switch {
	case !c.Gives("editions.from") || !c.Gives("editions.to"):
		c.log.Refuse("editions", "dates need both ends, as in {from: 2027-01-04, to: 2027-01-31}")
	case e.From.IsZero() || e.To.IsZero():
		// The date has been refused already.
	case e.To.Before(e.From):
		c.log.Refuse("editions.to", "the range ends on %s, before it starts on %s; swap from and to",
			e.To.Format(time.DateOnly), e.From.Format(time.DateOnly))
	case len(c.dates) == 0:
		c.log.Refuse("editions.skip", "every date of the range is skipped; skip fewer, or widen the range")
	case e.To.Year()-e.From.Year() > likelyYears && len(c.dates) <= MostPuzzles:
		c.log.Warn("editions.to", "the dates run from %d to %d; check the years", e.From.Year(), e.To.Year())
	default:
		c.checkSkippedDates()
	}
}

func (c checker) checkSet(set *Set) {
	complete := set.Request.Level != 0 && set.Request.Kind.Size != 0
	switch {
	case set.File.Name != "":
		c.checkOwnSet(set)
	case set.Weekdays != nil:
		c.checkDayLevels(set)
	case c.Editions.Roster.Name != "" && !complete:
		// The roster may fill in the size or the level. Its rows are checked when the build is planned.
	case c.Editions.IsTerm() && set.ClimbsTo != 0:
		// It climbs over the dates, and is checked then too.
	default:
		c.checkRequest(set, set.Request)
	}
}

// generatorKeys are the keys of a set that say which puzzles to make.
var generatorKeys = []string{"difficulty", "size", "variant", "symmetry", "clues", "requires", "effort"}

func (c checker) checkOwnSet(set *Set) {
	for _, name := range generatorKeys {
		if key := set.Key + "." + name; c.Gives(key) {
			c.log.Refuse(key, "%s does not go with file, whose puzzles are graded and printed as they are; remove it",
				name)
		}
	}
}

func (c checker) checkRequest(set *Set, request generator.Request) {
	count := set.Count
	if c.PageCount > 0 {
		count = len(levelNames) // It is only a share.
	}
	_, err := set.Stages(request, max(count, 1))
	if err == nil {
		return
	}
	// A value that could not be read has left a default, which must not be blamed.
	for _, name := range []string{"difficulty", "size", "variant", "symmetry", "effort"} {
		if c.wasRefused(set.Key + "." + name) {
			return
		}
	}
	c.log.Refuse(set.KeyAtFault(err), "%v", err)
}

// wasRefused looks among the latest errors only, so that a spec with thousands of them is checked quickly.
func (c checker) wasRefused(key string) bool {
	latest := c.log.Errors[max(len(c.log.Errors)-100, 0):]
	place := c.Place(key)
	return c.Gives(key) && slices.ContainsFunc(latest, func(d report.Diagnostic) bool { return d.Place == place })
}
