package generator

import (
	"cmp"
	"flag"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/sudokubook/sudokubook/solver/sudoku"
)

var measure = flag.String("measure", "", "write the profiles of the kinds whose names have this in them anew")

// classicBorders are the highest efforts of the bands of a classic 9x9. They are chosen so that the slow levels keep
// most of their puzzles.
var classicBorders = map[sudoku.Level]int{beginner: 18, easy: 95, medium: 200, hard: 345, expert: 520, master: 1000}

// sample is some puzzles of one kind and level.
type sample struct {
	efforts []int // sorted
	profile
}

func percentile(sorted []int, percent int) int { return sorted[len(sorted)*percent/100] }

// takeSample makes puzzles for a while. change may alter each before it is measured.
func takeSample(t *testing.T, m *maker, least int, change func()) (efforts []int, ratings map[sudoku.Rating]int) {
	const most, enough = 600, 250 * time.Millisecond
	ratings = map[sudoku.Rating]int{}
	for start := time.Now(); len(efforts) < least || len(efforts) < most && time.Since(start) < enough; {
		if _, err := m.next(t.Context(), true); err != nil {
			t.Fatal(err)
		}
		change()
		grade := m.workspace.Grade(m.puzzle, m.solution)
		efforts = append(efforts, grade.Effort)
		ratings[grade.Rating]++
	}
	slices.Sort(efforts)
	return efforts, ratings
}

func measureLevel(t *testing.T, kind sudoku.Kind, level sudoku.Level) (s sample) {
	request, err := Request{Kind: kind, Level: level}.resolve()
	if err != nil {
		t.Fatal(err)
	}
	request.profile = profile{}
	m := newMaker(request)
	least := 9
	if kind == classicNine {
		least = 150
	}
	// Each puzzle is measured as it comes, and again with as many clues as its level allows.
	var eased []int
	var spent time.Duration
	start := time.Now()
	efforts, ratings := takeSample(t, m, least, func() {
		began := time.Now()
		givens := slices.Clone(m.puzzle.Givens)
		m.wishes.effort = interval{}
		m.ease()
		if m.isFit() {
			eased = append(eased, m.workspace.Grade(m.puzzle, m.solution).Effort)
		}
		m.wishes.effort = anyEffort
		m.setGivens(givens)
		spent += time.Since(began)
	})
	s.efforts = efforts
	s.rate = max(int(float64(len(efforts))/(time.Since(start)-spent).Seconds()), 1)
	s.usual = interval{percentile(efforts, 10), percentile(efforts, 90)}
	s.median = percentile(efforts, 50)
	eased = slices.Sorted(slices.Values(append(eased, efforts[0])))
	s.reach = interval{min(percentile(eased, 15), percentile(efforts, 3)), percentile(efforts, 97)}
	if level <= easy && !m.hasNoGivens() {
		m.wishes.effort = interval{1, noMost} // That is above the median of no profile, so it is dug to the end.
		m.wishes.patience = noMost
		dug, _ := takeSample(t, m, least, func() {})
		s.reach.most = max(s.reach.most, percentile(dug, 96))
	}
	commonest := slices.SortedFunc(maps.Keys(ratings), func(a, b sudoku.Rating) int {
		return cmp.Or(ratings[b]-ratings[a], int(a-b))
	})
	for i, rating := range commonest[:min(len(commonest), 2)] {
		s.ratings[i], s.shares[i] = rating, 100*ratings[rating]/len(efforts)
	}
	return s
}

// shareIn is the percentage of the sample that lies in a range.
func (s sample) shareIn(efforts interval) int {
	inside := slices.DeleteFunc(slices.Clone(s.efforts), func(effort int) bool { return !efforts.contains(effort) })
	return 100 * len(inside) / len(s.efforts)
}

// borderBetween leaves both levels as many of their puzzles as it can. Of such places, it takes the one that is
// nearest to the middle of what both can reach.
func borderBetween(lower, upper sample) (best int) {
	middle := (lower.reach.most + upper.reach.least) / 2
	kept := func(border int) int {
		return min(lower.shareIn(interval{lower.band.least, border}), upper.shareIn(interval{border + 1, noMost}), 95)
	}
	best = lower.band.least
	for border := best; border <= upper.reach.most; border++ {
		isNearer := max(border-middle, middle-border) < max(best-middle, middle-best)
		if kept(border) > kept(best) || kept(border) == kept(best) && isNearer {
			best = border
		}
	}
	return best
}

func measureKind(t *testing.T, row catalogRow) (lines string) {
	const leastKept = 33 // percent
	var samples []sample
	for level := row.easiest; level <= row.hardest; level++ {
		samples = append(samples, measureLevel(t, row.kind(), level))
	}
	for i := range samples {
		s, level := &samples[i], row.easiest+sudoku.Level(i)
		s.band.most = noMost
		if level < row.hardest {
			next := &samples[i+1]
			s.band.most = borderBetween(*s, *next)
			s.keepsMost = min(s.shareIn(s.band), next.shareIn(interval{s.band.most + 1, noMost})) >= leastKept
			if row.kind() == classicNine {
				s.band.most, s.keepsMost = classicBorders[level], true
			}
			next.band.least, next.keepsLeast = s.band.most+1, s.keepsMost
		}
		lines += fmt.Sprintf(profileFormat+"\n", row.size, row.variant, level, s.reach.least, s.reach.most,
			s.usual.least, s.median, s.usual.most, s.band.least, s.band.most, s.keepsLeast, s.keepsMost,
			s.rate, s.ratings[0], s.shares[0], s.ratings[1], s.shares[1])
	}
	return lines
}

func TestProfilesCoverTheCatalog(t *testing.T) {
	if *measure != "" {
		writeProfiles(t)
		return
	}
	for _, row := range catalog {
		before := -1
		for level := row.easiest; level <= row.hardest; level++ {
			p := profileOf(row.kind(), level)
			if p.rate == 0 || p.band.least != before+1 || !p.reach.contains(p.median) {
				t.Errorf("%s %s has the profile %+v", level, row.kind(), p)
			}
			before = p.band.most
		}
	}
}

func writeProfiles(t *testing.T) {
	var table strings.Builder
	for _, row := range catalog {
		if strings.Contains(row.kind().String(), *measure) {
			table.WriteString(measureKind(t, row))
			continue
		}
		for level := row.easiest; level <= row.hardest; level++ {
			table.WriteString(profileLines()[fmt.Sprint(row.size, " ", row.variant, " ", level)])
		}
	}
	if err := os.WriteFile("profiles.txt", []byte(table.String()), 0o644); err != nil {
		t.Fatal(err)
	}
}
