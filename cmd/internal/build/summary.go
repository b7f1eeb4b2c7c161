package build

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sudokubook/sudokubook/cmd/internal/report"
)

// byOutput groups the targets of each output.
func (b *build) byOutput() (groups [][]*target) {
	for i, t := range b.targets {
		if i == 0 || t.output != b.targets[i-1].output {
			groups = append(groups, nil)
		}
		groups[len(groups)-1] = append(groups[len(groups)-1], t)
	}
	return groups
}

func nameOf(group []*target) string {
	t := group[0]
	switch {
	case len(group) > 1:
		return fmt.Sprintf("%s (%d files)", join(t.Folder, t.File), len(group))
	case t.format.paged && !t.format.onePage:
		return fmt.Sprintf("%s (%s)", t.path, report.Count(t.plan.Pages(), "page"))
	}
	return t.path
}

// describe reports the plan of a dry run.
func (b *build) describe() {
	for _, group := range b.byOutput() {
		var facts []string
		for _, t := range group {
			for i := 0; t.format.paged && i < len(t.plan.Facts()); i++ {
				if fact := t.plan.Facts()[i]; !slices.Contains(facts, fact) {
					facts = append(facts, fact)
				}
			}
		}
		heading := nameOf(group)
		if group[0].format.paged {
			heading += ", " + group[0].plan.Size().String()
		}
		b.console.Result(strings.Join(append([]string{heading}, facts...), "\n  "))
	}
	b.console.Result(fmt.Sprintf("%s, %d of them still to make; nothing was written", report.Count(b.total, "puzzle"), len(b.vacancies())))
}

// conclude says what was reused and what was written.
func (b *build) conclude(made int) {
	own, published := 0, 0
	for r := range b.runs() {
		if r.stored.Published {
			published += len(r.entries)
		} else if r.settled {
			own += len(r.entries)
		}
	}
	b.noteIssues()
	if roster := b.Editions.Roster.Name; roster != "" {
		b.console.Note(fmt.Sprintf("%s has %s, from %s to %s", roster, report.Count(len(b.editions), "pupil"), b.editions[0].key, b.editions[len(b.editions)-1].key))
	}
	switch reused := b.total - own - published - made; {
	case reused > 0 && made > 0:
		b.console.Note(fmt.Sprintf("reused %s and made %d; --fresh makes new ones", report.Count(reused, "puzzle"), made))
	case reused > 0:
		b.console.Note(fmt.Sprintf("reused %s; --fresh makes new ones", report.Count(reused, "puzzle")))
	case made > 0 && b.lockBytes != nil && !b.Fresh && b.Editions.From.IsZero():
		b.console.Note(fmt.Sprintf("made %s, as the seed or the sets have changed; the lock keeps the earlier ones, and undoing the change brings them back",
			report.Count(made, "new puzzle")))
	}
	var names []string
	for _, group := range b.byOutput() {
		names = append(names, nameOf(group))
		if t := group[0]; t.format.paged && t.plan.Advice() != "" {
			b.console.Note(t.path + ": " + t.plan.Advice())
		}
	}
	closing := fmt.Sprintf("wrote %s: %s", strings.Join(names, ", "), report.Count(b.total, "puzzle"))
	if own < b.total {
		closing += fmt.Sprint(", seed ", b.lock.Seed)
	}
	b.console.Result(closing)
}
