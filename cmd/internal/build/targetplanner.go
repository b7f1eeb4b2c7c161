package build

import (
	"cmp"
	"context"
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/sudokubook/sudokubook/cmd/internal/report"
	"github.com/sudokubook/sudokubook/cmd/internal/roster"
	"github.com/sudokubook/sudokubook/cmd/internal/spec"
	"github.com/sudokubook/sudokubook/cmd/internal/store"
	"github.com/sudokubook/sudokubook/layout"
	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/solver"
)

// targetPlanner turns outputs into the files that they stand for, and lays out their pages.
type targetPlanner struct {
	input
	whole     book.Book // with all its parts, and no editions
	hadErrors bool      // before any page was laid out, so that the counts of pages mean little
}

// planTargets lists every file to write, and checks that none overwrites another or an input.
// date is the one that the files carry, which may be zero.
func planTargets(
	ctx context.Context, in input, pictures *pictureReader, editions []*edition, date time.Time,
) ([]*target, error) {
	planner := targetPlanner{input: in, whole: in.spec.Book, hadErrors: in.log.Failed()}
	planner.whole.Parts = pictures.parts(in.spec)
	planner.whole.Year = cmp.Or(in.spec.Book.Year, cmp.Or(date, in.options.Now).Year())

	planner.whole.Levels = levelsOf(in.spec, editions)
	planner.whole.Style.HideLevel = hidesLevels(in.spec, editions)

	editions = writtenEditions(in, editions)
	outputs := chooseOutputs(in, listOutputs(in), editions)
	planner.whole.QR = lastingLink(in.spec, outputs)
	if !checkTextLength(in, planner.whole, outputs, len(editions)) {
		return nil, nil
	}
	var targets []*target
	for _, o := range outputs {
		if !checkOutput(in, o) || len(editions) == 0 {
			continue
		}
		planned, err := planner.plan(ctx, o, editions)
		if err != nil {
			return nil, err
		}
		targets = append(targets, planned...)
	}
	// One issue's list would take the place of the whole month's.
	if list := planGridList(in, targets); list != nil && !in.isReprint() {
		targets = append(targets, list)
	}
	checkClashes(in, targets, inputsOf(in.spec, pictures))
	checkFolders(in, targets)
	checkCoverIsUsed(in)
	return targets, nil
}

func inputsOf(s *spec.Spec, pictures *pictureReader) []string {
	return slices.Concat(s.Inputs, pictures.inputs(), []string{LockPathOf(s.Path)})
}

// lastingLink adds the puzzle's ID where a code opens our own player by a number, since a rebuild can move the numbers.
func lastingLink(s *spec.Spec, outputs []*output) string {
	isPlayer := func(file string) bool { return strings.EqualFold(extensionOf(file), "html") }
	hasPlayer := slices.ContainsFunc(outputs, func(o *output) bool { return isPlayer(o.File) }) ||
		slices.ContainsFunc(s.Outputs, func(o spec.Output) bool { return isPlayer(o.File) })
	if hasPlayer && strings.HasSuffix(s.Book.QR, "#{number}") {
		return s.Book.QR + "~{id}"
	}
	return s.Book.QR
}

// plan lists the targets of one output.
func (p targetPlanner) plan(ctx context.Context, o *output, editions []*edition) (targets []*target, err error) {
	for _, group := range o.byFile(editions) {
		t := target{output: o, editions: group, path: o.nameFor(group[0])}
		if o.isBare() || o.format.data != "" {
			t.editions = distinctSheets(group) // A list holds each puzzle once.
		}
		if o.isBare() {
			t.items = t.bareItems()
			if len(t.items) == 0 {
				continue // No solution is due, as in a paper's first issue.
			}
		}
		var planned []*target
		if o.format.data != "" {
			planned = p.planData(t)
		} else {
			planned, err = p.planLayout(ctx, t)
		}
		if planned == nil {
			return targets, err // The other editions would be refused for the same reason.
		}
		targets = append(targets, planned...)
	}
	if targets == nil {
		p.log.Note("%s is not written, as no solution is due on these dates", o.File)
	}
	return targets, nil
}

// placed returns a copy of a target whose name has become a path, with the number of its page or puzzle in it.
func (p targetPlanner) placed(t target) *target {
	name := fillNumber(fillNumber(t.path, "number", t.number), "page", t.page+1)
	t.path = store.Join(p.files, t.output.Folder, name)
	return &t
}

// planLayout plans a file that the layout draws, or one for each page. It returns none if they are refused.
func (p targetPlanner) planLayout(ctx context.Context, t target) (targets []*target, err error) {
	if t.output.format.paged {
		t.pages, err = layout.NewPlanContext(ctx, p.bookFor(t), solver.Steps)
	} else {
		t.player, err = layout.NewPlayer(p.bookFor(t), solver.Steps)
	}
	if problems, refused := errors.AsType[book.Problems](err); refused {
		p.refuseProblems(t.output, problems)
		return nil, nil
	}
	if err := cmp.Or(err, ctx.Err()); err != nil {
		return nil, err
	}
	p.warn(t)
	if t.output.splitsPages() {
		return p.splitPages(t), nil
	}
	return []*target{p.placed(t)}, nil
}

// bookFor is the book as one target shows it.
func (p targetPlanner) bookFor(t target) book.Book {
	o := t.output
	shown := p.whole
	shown.Parts = partsOf(p.whole, o)
	shown.Cover.Interior = p.whole.Parts
	shown.Printer = cmp.Or(o.Printer, p.whole.Printer)
	shown.Fold = o.Fold
	shown.BareWidth = o.Width
	if shown.PageCount > 0 && isCounted(p.spec, o) {
		shown.Cover.Interior = partsOf(p.whole, &output{Output: countedOutput(p.spec)})
	} else {
		shown.PageCount = 0
	}
	for _, e := range t.editions {
		shown.Editions = append(shown.Editions, e.Edition)
	}
	if o.isBare() && o.ofPaper {
		shown.Editions = bareEditions(t.items)
	}
	isBound := shown.Design == book.Bound || shown.Design == book.Activity
	hasOwnSize := p.spec.Gives("page.size") || p.spec.Gives("page.width") || isBound
	if sheet := o.Fold; sheet.Width > 0 && !hasOwnSize {
		shown.Page.Size = book.Size{Width: max(sheet.Width, sheet.Height) / 2, Height: min(sheet.Width, sheet.Height)}
	}
	return shown
}

func (p targetPlanner) refuseProblems(o *output, problems book.Problems) {
	for _, problem := range problems {
		dependsOnCounts := problem.Key == "printer" || problem.Key == "parts"
		if !p.hadErrors || !dependsOnCounts {
			p.log.Refuse(p.keyFor(o, problem), "%s", problem.Message)
		}
	}
}

func (p targetPlanner) warn(t target) {
	o := t.output
	if t.pages != nil {
		for _, warning := range t.pages.Warnings() {
			p.passOn(o, warning)
		}
	}
	if t.player != nil && !t.editions[0].Date.Equal(t.editions[len(t.editions)-1].Date) {
		p.log.Warn(o.Key, "%s holds the puzzles and solutions of all dates; "+
			"put {date} in its name for a page that holds just one", o.File)
	}
}

// rowInMessage finds the roster's row in the layout's warning about a pupil's name.
var rowInMessage = regexp.MustCompile(`(?i)\brow (\d+)`)

// passOn logs a warning of the layout. One about a pupil points at the roster, since that is where the name stands.
func (p targetPlanner) passOn(o *output, warning book.Problem) {
	file := p.spec.Editions.Roster.Name
	match := rowInMessage.FindStringSubmatch(warning.Message)
	if warning.Key != "editions" || file == "" || match == nil {
		p.log.Warn(p.keyFor(o, warning), "%s", warning.Message)
		return
	}
	row, _ := strconv.Atoi(match[1])
	p.log.WarnAt(roster.Key, report.Place{File: file, Line: row}, "%s", warning.Message)
}

// keyFor points at an output's own key where that overrides the spec's.
func (p targetPlanner) keyFor(o *output, problem book.Problem) string {
	if own := o.Key + "." + strings.Replace(problem.Key, "parts", "only", 1); p.spec.Gives(own) {
		return own
	}
	return problem.Key
}

// splitPages gives each page a file. It returns none if they are refused.
func (p targetPlanner) splitPages(t target) (targets []*target) {
	o := t.output
	if err := t.pages.CheckPNG(o.dpi()); err != nil && o.format.hasDPI {
		refuseOutput(p.log, o, "%v", err)
		return nil
	}
	if t.pages.Pages() > 1 && !o.namesPuzzles() {
		placeholder := "{page}"
		if o.isBare() {
			placeholder = o.puzzlePlaceholder()
		}
		refuseOutput(p.log, o, `%s would need %d pages, and a %s file holds one; write "%s-%s.%[3]s"%[6]s`,
			o.File, t.pages.Pages(), o.format.extension, stem(o.File), placeholder, o.whyNotNumber())
		return nil
	}
	items := t.items
	for page := range t.pages.Pages() {
		t.page = page
		if o.isBare() {
			t.items = items[page : page+1]
			t.number = items[page].number
		}
		targets = append(targets, p.placed(t))
	}
	return targets
}

// partsOf picks the parts that an output shows. Those that it names need not be among the book's.
func partsOf(whole book.Book, o *output) []book.Part {
	parts := slices.DeleteFunc(slices.Clone(whole.Parts), func(part book.Part) bool {
		if o.Only == nil {
			return whole.Design == book.Sheet && part.Name == book.Answers
		}
		return !slices.Contains(o.Only, part.Name)
	})
	for _, name := range o.Only {
		isThere := slices.ContainsFunc(parts, func(part book.Part) bool { return part.Name == name })
		if !isThere && !spec.IsListedByFile(name) {
			parts = append(parts, book.Part{Name: name})
		}
	}
	return parts
}
