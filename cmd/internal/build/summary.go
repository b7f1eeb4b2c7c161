package build

import (
	"fmt"
	"maps"
	"slices"

	"github.com/sudokubook/sudokubook/cmd/internal/report"
	"github.com/sudokubook/sudokubook/layout/book"
)

// Summary says what a build holds and writes.
type Summary struct {
	Outputs   []OutputSummary
	Puzzles   int // in all
	New       int // of them, those that the build makes
	Own       int // those from the user's files, unless they are published
	Published int // those of dates that have passed
	Seed      uint64
}

// Reused counts the puzzles that come from the lock, and could be made anew.
func (s Summary) Reused() int { return s.Puzzles - s.New - s.Own - s.Published }

// OutputSummary describes one output.
type OutputSummary struct {
	Name   string    // its path, with the placeholders left in if it has several files
	Paths  []string  // of its files
	Pages  int       // of its first file, if the format holds several; else 0
	Size   book.Size // of its first page; zero if it has none
	Facts  []string  // about its pages, such as the sizes of their cells
	Advice string    // how to print it, where that is not obvious
}

// Summary describes the plan. It is true of the finished build too.
func (p *Plan) Summary() Summary {
	s := Summary{New: len(p.missing), Seed: p.lock.Seed}
	for _, set := range setsOf(writtenEditions(p.in, p.list.editions)...) {
		s.Puzzles += len(set.slots)
		if set.stored.Published {
			s.Published += len(set.slots)
		} else if set.stored.File {
			s.Own += len(set.slots)
		}
	}
	first := 0
	for i, t := range p.targets {
		if next := i + 1; next == len(p.targets) || p.targets[next].output != t.output {
			s.Outputs = append(s.Outputs, summarise(p.targets[first:next]))
			first = next
		}
	}
	return s
}

// summarise describes an output by its targets.
func summarise(targets []*target) OutputSummary {
	first := targets[0]
	s := OutputSummary{Name: first.path}
	if len(targets) > 1 {
		s.Name = first.output.path
	}
	for _, t := range targets {
		s.Paths = append(s.Paths, t.path)
	}
	if first.pages == nil {
		return s
	}
	s.Size = first.pages.Size()
	s.Advice = first.pages.Advice()
	if !first.output.splitsPages() {
		s.Pages = first.pages.Pages()
	}
	told := map[string]bool{}
	for _, t := range targets {
		for _, fact := range t.pages.Facts() {
			if !told[fact] {
				told[fact] = true
				s.Facts = append(s.Facts, fact)
			}
		}
	}
	return s
}

// Remarks lists the notes and warnings to give once the files are written.
func (f *Filled) Remarks() report.Diagnostics {
	p := f.plan
	summary := p.Summary()
	log := &report.Log{}
	if p.in.isPaper() {
		f.noteIssues(log)
	}
	if p.spec.Editions.IsTerm() && !p.in.isReprint() {
		p.noteTerm(log)
	}
	if p.in.options.Proof != "" {
		p.noteProof(log)
	}
	if path := p.spec.Editions.Roster.Name; path != "" {
		pupils := p.class.Pupils
		log.Note("%s has %s, from %s to %s",
			path, report.Count(len(pupils), "pupil"), pupils[0].Name, pupils[len(pupils)-1].Name)
	}
	// New puzzles are no surprise on a first build, after --fresh, or for a paper's new dates.
	expectsNew := p.lockFile.found == nil || p.in.options.Fresh || !p.spec.Editions.From.IsZero()
	if !p.in.isReprint() {
		noteReuse(log, summary, expectsNew)
	}
	for _, o := range summary.Outputs {
		if o.Advice != "" {
			log.Note("%s: %s", o.Paths[0], o.Advice)
		}
	}
	return log.Remarks
}

func noteReuse(log *report.Log, s Summary, expectsNew bool) {
	reused := report.Count(s.Reused(), "puzzle")
	switch {
	case s.Reused() > 0 && s.New > 0:
		log.Note("reused %s and made %d; --fresh makes new ones", reused, s.New)
	case s.Reused() > 0:
		log.Note("reused %s; --fresh makes new ones", reused)
	case s.New > 0 && !expectsNew:
		log.Note("made %s, as the seed or the sets have changed; the lock keeps the earlier ones, "+
			"and undoing the change brings them back", report.Count(s.New, "new puzzle"))
	}
}

// noteIssues tells the editor what a later panel's solution will depend on.
func (f *Filled) noteIssues(log *report.Log) {
	p := f.plan
	changed := slices.Sorted(maps.Keys(p.found.EditionsOf(p.lost)))
	switch {
	case changed == nil:
	case p.in.options.Proof != "":
		log.Note("a build would change the puzzles of %s", dateRange(changed))
	default:
		log.WarnAt("", report.Place{}, "the puzzles of %s have changed; "+
			"if the old ones have gone to press, build with --undo, and make trials with --proof FOLDER",
			dateRange(changed))
	}
	if p.in.options.Proof != "" {
		p.nameStaleFiles(log, p.found)
	} else {
		p.nameStaleFiles(log, f.lock)
		p.nameNextIssue(log, f.lock)
	}
	if p.in.isReprint() {
		return
	}
	var published []string
	for _, e := range p.list.editions {
		if e.sets[0].stored.Published {
			published = append(published, e.key)
		}
	}
	if published != nil {
		log.Note("the puzzles of %s stay as they were published, since the day has passed or a build started later; "+
			"if they have not appeared yet, build with --reopen", dateRange(published))
	}
	if earlier := p.list.earlier; earlier != nil {
		last := earlier[len(earlier)-1]
		log.Note("the issue before these is that of %s %s; if it did not appear, add its date to editions.skip",
			last.Date.Weekday(), last.key)
	}
}

// noteProof says how to get the proof's puzzles, where a build would draw another seed.
func (p *Plan) noteProof(log *report.Log) {
	isDrawn := p.in.options.Fresh || len(p.found.Seeds) == 0 && p.spec.Seed == nil
	if isDrawn && p.in.options.Seed == nil {
		log.Note("this proof has a seed that no lock holds; build with --seed %d for the same puzzles", p.lock.Seed)
	}
}

func dateRange(dates []string) string {
	if len(dates) == 1 {
		return dates[0]
	}
	return fmt.Sprintf("%d dates from %s to %s", len(dates), dates[0], dates[len(dates)-1])
}
