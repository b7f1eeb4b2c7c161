package build

import (
	"cmp"
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sudokubook/sudokubook/cmd/internal/report"
	"github.com/sudokubook/sudokubook/cmd/internal/spec"
	"github.com/sudokubook/sudokubook/layout"
	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/solver"
	"github.com/sudokubook/sudokubook/solver/puzzlefile"
)

// target is one file to write.
type target struct {
	*output
	path     string
	editions []*edition
	plan     *layout.Plan
	player   *layout.Player
	page     int // from 0, where a file holds one
	number   int // from 1, where a file holds one puzzle
}

// output is an entry of the spec's output, or an -o.
type output struct {
	spec.Output
	format *format
}

func (o *output) has(placeholder string) bool { return strings.Contains(o.File, placeholder) }

func (o *output) dpi() int { return cmp.Or(o.DPI, 300) }

// refuse blames the spec's entry, or else the command line.
func (b *build) refuse(o *output, format string, values ...any) {
	place := report.Place{}
	if o.Key != "" {
		place = b.Place(o.Key)
	}
	b.Faults.Add(place, format, values...)
}

func (b *build) listOutputs() []spec.Output {
	outputs := b.Spec.Outputs
	if b.Options.Outputs != nil {
		outputs = nil
		for _, file := range b.Options.Outputs {
			outputs = append(outputs, spec.Output{File: file})
		}
	}
	name := stem(b.Path)
	if len(outputs) == 0 {
		outputs = []spec.Output{{Folder: name + ".pdf"}}
	}
	if b.Book.Design != book.Sheet || slices.ContainsFunc(outputs, func(o spec.Output) bool { return o.Only != nil }) ||
		!slices.ContainsFunc(b.Book.Parts, func(part book.Part) bool { return part.Name == book.Answers }) {
		return outputs
	}
	// A class's answers go into a file of their own: beside the sheets, but not in a folder of pupils' files, which may be shared.
	for _, o := range outputs {
		if f := formatOf(o); f != nil && f.paged {
			if !strings.Contains(o.File, "{") {
				name = stem(join(o.Folder, o.File))
			}
			return append(slices.Clip(outputs), spec.Output{Key: o.Key, Folder: name + "-key.pdf", Only: []book.PartName{book.Answers}})
		}
	}
	return outputs
}

func formatOf(o spec.Output) *format {
	extension := strings.ToLower(strings.TrimPrefix(filepath.Ext(cmp.Or(o.File, o.Folder)), "."))
	if at := slices.IndexFunc(formats, func(f format) bool { return f.extension == extension }); at >= 0 {
		return &formats[at]
	}
	return nil
}

func (b *build) planTargets() {
	// Page counts mean little while the spec has faults.
	shaky := b.Faults != nil
	b.editions = slices.DeleteFunc(b.editions, func(e *edition) bool { return e.size == 0 })
	for _, listed := range b.listOutputs() {
		o := &output{listed, formatOf(listed)}
		if !b.checkOutput(o) || len(b.editions) == 0 {
			continue
		}
		groups := [][]*edition{b.editions}
		if slices.ContainsFunc(editionPlaceholders, o.has) {
			groups = slices.Collect(slices.Chunk(b.editions, 1))
		}
		names := editionNames{}
		for _, editions := range groups {
			t := target{output: o, editions: editions, path: names.fill(o.File, editions[0])}
			if o.format.data != "" {
				b.planData(t)
			} else if !b.planPages(t, shaky) {
				break
			}
		}
	}
	b.checkClashes()
	isCover := func(o spec.Output) bool { return slices.Contains(o.Only, book.CoverPart) }
	if b.Gives("cover") && b.Options.Outputs == nil && !slices.ContainsFunc(b.Spec.Outputs, isCover) {
		b.Warn("cover", "no output holds the cover; add one, as in output: [book.pdf, {file: cover.pdf, only: [cover]}]")
	}
}

func (b *build) checkOutput(o *output) bool {
	before := len(b.Faults)
	if o.format == nil {
		var extensions []string
		for _, f := range formats {
			extensions = append(extensions, f.extension)
		}
		if o.File == "" {
			b.refuse(o, "an output needs a file, as in {file: book.pdf}")
		} else {
			b.refuse(o, "%s: %v", o.File, report.Unknown("extension", strings.TrimPrefix(filepath.Ext(o.File), "."), extensions))
		}
		return false
	}
	rest := o.File
	for _, p := range []struct {
		name, needs string
		allowed     bool
	}{
		{"{date}", "editions with dates", b.Gives("editions.from")},
		{"{name}", "a roster, or a number of copies, in editions", b.Gives("editions") && !b.Gives("editions.from")},
		{"{copy}", "editions", b.Gives("editions")},
		{"{page}", "svg or png, which hold one page each", o.format.onePage},
		{"{number}", "json, csv, txt or ipuz", o.format.data != ""},
	} {
		if rest = strings.ReplaceAll(rest, p.name, ""); o.has(p.name) && !p.allowed {
			b.refuse(o, "%s: %s needs %s", o.File, p.name, p.needs)
		}
	}
	if placeholderPattern.MatchString(rest) {
		b.refuse(o, "%s: unknown placeholder %s; there are {date}, {name}, {copy}, {page} and {number}", o.File, placeholderPattern.FindString(rest))
	}
	if !o.format.paged && (o.Only != nil || o.Printer != "" || o.Fold != book.Size{}) {
		b.refuse(o, "%s has no pages, so only, printer and fold do not apply; remove them", o.File)
	}
	if o.DPI != 0 && !o.format.hasDPI {
		b.Warn(o.Key+".dpi", "dpi applies only to png; %s is sharp at any size", o.File)
	}
	return len(b.Faults) == before && !slices.Contains(o.Only, "")
}

func (b *build) addTarget(t target, placeholder string, value int) {
	t.path = join(t.Folder, fillNumber(t.path, placeholder, value))
	b.targets = append(b.targets, &t)
}

func (b *build) planData(t target) {
	count := 0
	for _, e := range t.editions {
		count += e.size
		for _, section := range e.Sections {
			if err := t.format.data.Check(section.Kind); err != nil {
				b.refuse(t.output, "%s: %v", t.File, err)
				return
			}
		}
	}
	if !t.has("{number}") {
		if t.format.data == puzzlefile.IPUZ && count > 1 {
			b.refuse(t.output, `an ipuz file holds one puzzle, and %s would have %d; write "%s-{number}.ipuz"`, t.File, count, stem(t.File))
		}
		b.addTarget(t, "", 0)
		return
	}
	for _, e := range t.editions {
		for t.number = e.first; t.number < e.first+e.size; t.number++ {
			t.editions = []*edition{e}
			b.addTarget(t, "{number}", t.number)
		}
	}
}

// bookFor is the book as one output shows it.
func (b *build) bookFor(t target) book.Book {
	shown := b.Book
	shown.Printer, shown.Fold, shown.Cover.Interior = cmp.Or(t.Printer, shown.Printer), t.Fold, shown.Parts
	for _, e := range t.editions {
		shown.Editions = append(shown.Editions, e.Edition)
	}
	if t.Fold.Width > 0 && !b.Gives("page.size") && !b.Gives("page.width") && shown.Design != book.Bound {
		shown.Page.Size = book.Size{Width: max(t.Fold.Width, t.Fold.Height) / 2, Height: min(t.Fold.Width, t.Fold.Height)}
	}
	keep := func(part book.Part) bool { return slices.Contains(t.Only, part.Name) }
	if t.Only == nil {
		keep = func(part book.Part) bool { return shown.Design != book.Sheet || part.Name != book.Answers }
	}
	shown.Parts = slices.DeleteFunc(slices.Clone(shown.Parts), func(part book.Part) bool { return !keep(part) })
	for _, name := range t.Only {
		if name != book.Text && !slices.ContainsFunc(shown.Parts, func(part book.Part) bool { return part.Name == name }) {
			shown.Parts = append(shown.Parts, book.Part{Name: name})
		}
	}
	return shown
}

func (b *build) planPages(t target, shaky bool) bool {
	var err error
	if t.format.paged {
		t.plan, err = layout.NewPlan(b.bookFor(t), solver.Steps)
	} else {
		t.player, err = layout.NewPlayer(b.bookFor(t), solver.Steps)
	}
	if err != nil {
		problems, _ := errors.AsType[book.Problems](err)
		for _, problem := range problems {
			if !shaky || problem.Key != "printer" && problem.Key != "parts" {
				b.Refuse(b.keyFor(t.output, problem), "%s", problem.Message)
			}
		}
		return false
	}
	if t.format.paged {
		for _, warning := range t.plan.Warnings() {
			b.Warn(b.keyFor(t.output, warning), "%s", warning.Message)
		}
	} else if len(t.editions) > 1 && !t.editions[0].Date.IsZero() {
		b.Warn(t.Key, "%s holds the puzzles and solutions of all dates; put {date} in its name for a page that holds just one", t.File)
	}
	if !t.format.onePage {
		b.addTarget(t, "", 0)
		return true
	}
	if err := t.plan.CheckPNG(t.dpi()); err != nil && t.format.hasDPI {
		b.refuse(t.output, "%v", err)
		return false
	}
	if t.plan.Pages() > 1 && !t.has("{page}") {
		b.refuse(t.output, `%s would need %d pages, and a %s file holds one; write "%s-{page}.%[3]s"`, t.File, t.plan.Pages(), t.format.extension, stem(t.File))
		return false
	}
	for t.page = range t.plan.Pages() {
		b.addTarget(t, "{page}", t.page+1)
	}
	return true
}

// keyFor points at an output's own key where that overrides the spec's.
func (b *build) keyFor(o *output, problem book.Problem) string {
	if own := o.Key + "." + strings.Replace(problem.Key, "parts", "only", 1); b.Gives(own) {
		return own
	}
	return problem.Key
}
