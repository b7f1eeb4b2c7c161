package build

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sudokubook/sudokubook/cmd/internal/report"
	"github.com/sudokubook/sudokubook/cmd/internal/spec"
	"github.com/sudokubook/sudokubook/cmd/internal/store"
	"github.com/sudokubook/sudokubook/layout/book"
)

// listOutputs gives the outputs that the options or else the spec name, and those that go without saying.
func listOutputs(in input) (outputs []*output) {
	listed := in.spec.Outputs
	if in.options.Outputs != nil {
		listed = nil
		for _, file := range in.options.Outputs {
			listed = append(listed, spec.Output{File: file})
		}
	}
	for _, o := range listed {
		path := store.Join(in.files, o.Folder, o.File)
		outputs = append(outputs, &output{Output: o, format: formatOf(o.File), path: path})
	}
	switch {
	case len(outputs) > 0:
	case in.spec.Editions.IsTerm():
		outputs = append(outputs, pdfsAt(stem(in.spec.Path), "-{date}.pdf"))
	default:
		outputs = append(outputs, pdfAt(stem(in.spec.Path)+".pdf"))
		outputs = append(outputs, unnamedCover(in.spec)...)
	}
	outputs = withKey(in, outputs)
	for _, o := range outputs {
		o.ofPaper = in.isPaper()
		o.numbered = in.spec.Editions.FirstNumber > 0
	}
	return outputs
}

// pdfAt is an output that the user did not name. Its whole path is given as the folder, where braces are no
// placeholders.
func pdfAt(path string) *output {
	return &output{Output: spec.Output{Folder: path}, format: formatOf(path), path: path}
}

// unnamedCover is the cover that comes with a child's book, where the width of its spine is known.
func unnamedCover(s *spec.Spec) []*output {
	knowsSpine := s.Book.Printer == "kdp" || s.Book.Cover.Spine > 0
	if s.Book.Design != book.Activity || !knowsSpine {
		return nil
	}
	cover := pdfAt(stem(s.Path) + "-cover.pdf")
	cover.Only = []book.PartName{book.CoverPart}
	return []*output{cover}
}

// pdfsAt is like pdfAt for a name whose end has placeholders.
func pdfsAt(start, end string) *output {
	return &output{Output: spec.Output{Folder: start, File: end}, format: formatOf(end), path: start + end}
}

// withKey gives a class's answers a file of their own, unless the outputs choose their parts.
func withKey(in input, outputs []*output) []*output {
	s := in.spec
	hasAnswers := slices.ContainsFunc(s.Parts, func(part spec.Part) bool { return part.Name == book.Answers })
	choosesParts := slices.ContainsFunc(outputs, func(o *output) bool {
		return o.Only != nil && !o.isBare() && !o.isFeed()
	})
	at := slices.IndexFunc(outputs, func(o *output) bool { return o.format != nil && o.format.paged && !o.isBare() })
	needsKey := s.Book.Design == book.Sheet && hasAnswers && !choosesParts
	if !needsKey || at < 0 {
		return outputs
	}
	key := keyFor(s, outputs[at])
	key.Key = outputs[at].Key
	key.Only = []book.PartName{book.Answers}
	return append(outputs, key)
}

// keyFor names a key. It lies beside the sheets, but not in a folder of pupils' files, which may be shared.
// A term has one for each date, if its sheets do.
func keyFor(s *spec.Spec, sheets *output) *output {
	isWeekly := s.Editions.IsTerm() && sheets.has("{date}")
	if !sheets.has("{") {
		return pdfAt(stem(sheets.path) + "-key.pdf")
	}
	if isWeekly && !sheets.perPupil() && !sheets.has("{page}") {
		key := pdfsAt(sheets.Folder, stem(sheets.File)+"-key.pdf")
		key.path = stem(sheets.path) + "-key.pdf"
		return key
	}
	key := pdfAt(stem(s.Path) + "-key.pdf")
	if isWeekly {
		key = pdfsAt(stem(s.Path), "-{date}-key.pdf")
	}
	key.isBesideSpec = true
	return key
}

// refuseOutput blames the spec's entry, or else the command line.
func refuseOutput(log *report.Log, o *output, format string, values ...any) {
	if o.Key == "" {
		log.RefuseFlag(format, values...)
	} else {
		log.Refuse(o.Key, format, values...)
	}
}

// checkOutput holds an output's keys and placeholders against its format, and reports whether it can be planned.
func checkOutput(in input, o *output) bool {
	if o.format == nil {
		refuseExtension(in.log, o)
		return false
	}
	before := len(in.log.Errors)
	checkPlaceholders(in, o)
	asksForPages := o.Only != nil && !o.isFeed() || o.Printer != "" || o.Fold != book.Size{}
	if asksForPages && !o.format.paged {
		refuseOutput(in.log, o, "%s has no pages, so only, printer and fold do not apply; remove them", o.File)
	}
	if o.Width != 0 && !o.isBare() {
		in.log.Refuse(o.Key+".width", "width is that of a bare grid; add only: [grid], or set a page's size in page")
	}
	refusesBackground := !o.format.paged || o.format.opaque && o.Background == spec.NoBackground
	if o.Background != "" && refusesBackground {
		in.log.Refuse(o.Key+".background", "%s cannot have this background; remove it, or write a png", o.File)
	}
	if o.DPI != 0 && !o.format.hasDPI {
		in.log.Warn(o.Key+".dpi", "dpi applies only to png and tiff; %s is sharp at any size", o.File)
	}
	hasRefusedPart := slices.Contains(o.Only, "")
	return len(in.log.Errors) == before && !hasRefusedPart
}

func refuseExtension(log *report.Log, o *output) {
	if o.File == "" {
		refuseOutput(log, o, "an output needs a file, as in {file: book.pdf}")
		return
	}
	var extensions []string
	for _, f := range formats {
		extensions = append(extensions, f.extension)
	}
	refuseOutput(log, o, "%s: %v", o.File, report.Unknown("extension", extensionOf(o.File), extensions))
}

// checkClashes refuses a target that would overwrite an input or another target.
func checkClashes(in input, targets []*target, inputs []string) {
	isInput := map[string]bool{}
	for _, path := range inputs {
		isInput[identityOf(in.files, path)] = true
	}
	writer := map[string]*target{}
	hasDatesAlike := map[*output]bool{}
	for _, t := range targets {
		refuse := func(problem string) { refuseOutput(in.log, t.output, "the output %s %s", t.path, problem) }
		identity := identityOf(in.files, t.path)
		other := writer[identity]
		switch {
		case isInput[identity]:
			refuse("is also an input of this build, and would be overwritten; give it another name")
		case strings.HasSuffix(identity, lockSuffix):
			refuse("has the name of a lock; give it another")
		case other != nil && other.output == t.output && t.output.perDate():
			if !hasDatesAlike[t.output] {
				refuse(fmt.Sprintf("would be the file of both %s and %s; put more of the date in its name, "+
					"as in {date:YYMMDD}", dayOf(other.editions[0].Date), dayOf(t.editions[0].Date)))
			}
			hasDatesAlike[t.output] = true
		case other != nil:
			refuse("is named twice; give each output a name of its own")
		}
		writer[identity] = t
		if in.files.Kind(t.path) == store.Special {
			refuse("is a folder or a device; give it another name")
		}
	}
}

// checkFolders refuses a target whose path needs a folder where the build also writes a file.
func checkFolders(in input, targets []*target) {
	lock := LockPathOf(in.spec.Path)
	fileAt := map[string]string{identityOf(in.files, lock): lock}
	identities := make([]string, len(targets))
	for i, t := range targets {
		identities[i] = identityOf(in.files, t.path)
		fileAt[identities[i]] = t.path
	}
	for i, t := range targets {
		for _, folder := range store.FoldersAbove(identities[i]) {
			if file, found := fileAt[folder]; found {
				refuseOutput(in.log, t.output, "the output %s needs a folder where the file %s is written; "+
					"give it another name", t.path, file)
			}
		}
	}
}

func checkCoverIsUsed(in input) {
	isCover := func(o spec.Output) bool { return slices.Contains(o.Only, book.CoverPart) }
	isUsed := slices.ContainsFunc(in.spec.Outputs, isCover) || in.spec.Outputs == nil && unnamedCover(in.spec) != nil
	if in.spec.Gives("cover") && in.options.Outputs == nil && !isUsed {
		in.log.Warn("cover",
			"no output holds the cover; add one, as in output: [book.pdf, {file: cover.pdf, only: [cover]}]")
	}
}
