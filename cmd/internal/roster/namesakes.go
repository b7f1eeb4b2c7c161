package roster

import (
	"fmt"
	"slices"
	"strings"

	"github.com/rivo/uniseg"

	"github.com/sudokubook/sudokubook/cmd/internal/report"
	"github.com/sudokubook/sudokubook/cmd/internal/spec"
)

// This file tells pupils of one name apart, and a pupil who is listed twice from two pupils.

// dropRepeats passes over the further rows that an export has for a pupil's further contacts.
// Where nothing shows that, a whole name that comes again gets a second sheet and a warning.
func (f *findings) dropRepeats(t table, pupils []Pupil) (kept []Pupil) {
	isAdult := func(column int) bool { return adults.MatchString(t.head.cell(column)) }
	listsContacts := t.find(relationship) != none || slices.ContainsFunc(t.columns(), isAdult)
	isListed := map[string]bool{}
	for i, p := range pupils {
		isRepeat := isListed[p.ID] && strings.Contains(p.ID, " ")
		isListed[p.ID] = true
		switch {
		case isRepeat && listsContacts && isSamePupil(pupils[i-1], p):
			f.list.Skipped = append(f.list.Skipped, SkippedRow{p.Place, p.Name, "a further contact of that pupil"})
			continue
		case isRepeat:
			f.warn(p.Place.Line, "%s is listed again, and gets a second sheet; if it is one pupil, remove this row",
				p.Name)
		}
		kept = append(kept, p)
	}
	return kept
}

func isSamePupil(a, b Pupil) bool {
	b.Place = a.Place
	return a == b
}

// numberNamesakes makes every ID, and every printed name, unlike all others.
func numberNamesakes(pupils []Pupil) {
	ids := nameCounts{}
	names := nameCounts{}
	for i := range pupils {
		p := &pupils[i]
		p.ID = ids.unique(spec.Visible(p.ID))
		visible := spec.Visible(p.Name)
		p.Name += strings.TrimPrefix(names.unique(visible), visible)
	}
}

// nameCounts says how many pupils have each name so far.
type nameCounts map[string]int

// unique numbers a name that an earlier pupil has.
func (counts nameCounts) unique(name string) string {
	numbered := name
	for counts[numbered] > 0 {
		counts[name]++
		numbered = fmt.Sprintf("%s (%d)", name, counts[name])
	}
	counts[numbered] = 1
	return numbered
}

// keepRecordedNames matches a list that was read by name_column with the same list read by its headers. Where the
// column holds a part of the name, such as the first name, the whole name stays the ID and tells namesakes apart.
func keepRecordedNames(pupils, byHeader []Pupil) {
	byRow := map[report.Place][]Pupil{}
	for _, p := range byHeader {
		byRow[p.Place] = append(byRow[p.Place], p)
	}
	namesakes := map[string][]int{}
	rests := map[int]string{}
	for i := range pupils {
		p := &pupils[i]
		if len(byRow[p.Place]) != 1 {
			continue // A row that holds several pupils matches none.
		}
		recorded := byRow[p.Place][0]
		chosen, _, _ := strings.Cut(p.Name, " (")
		rest, isPart := strings.CutPrefix(recorded.Name, chosen+" ")
		switch {
		case isPart:
			p.ID = recorded.ID
			rests[i] = rest
			namesakes[chosen] = append(namesakes[chosen], i)
		case recorded.ID != p.ID:
			p.FormerID = recorded.ID
		}
	}
	for chosen, all := range namesakes {
		if len(all) == 1 {
			continue
		}
		for _, i := range all {
			hasSameInitial := func(other int) bool { return initialOf(rests[other]) == initialOf(rests[i]) }
			pupils[i].Name = chosen + " " + rests[i]
			if count(all, hasSameInitial) == 1 {
				pupils[i].Name = chosen + " " + initialOf(rests[i])
			}
		}
	}
	numberNamesakes(pupils)
}

func initialOf(name string) string {
	initial, _, _, _ := uniseg.FirstGraphemeClusterInString(name, -1)
	return initial
}
