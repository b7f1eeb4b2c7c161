package build

import (
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sudokubook/sudokubook/cmd/internal/lock"
)

// This file has the builds that make no lasting change to the puzzles: a proof, and one issue written again.

// chooseOutputs narrows the outputs to those of one issue, and moves those of a proof into its folder.
func chooseOutputs(in input, outputs []*output) []*output {
	if !in.options.Edition.IsZero() && in.options.Outputs == nil {
		outputs = slices.DeleteFunc(outputs, func(o *output) bool { return !o.perDate() })
		if len(outputs) == 0 {
			in.log.RefuseFlag("--edition would overwrite the other dates, as no output has {date} in its name; " +
				"name a file with -o")
		}
	}
	if in.options.Proof != "" {
		for _, o := range outputs {
			o.moveTo(in.files.Clean(in.options.Proof) + string(filepath.Separator))
		}
	}
	return outputs
}

// moveTo keeps the folders in an output's name, but for those that would lead out of the new folder.
func (o *output) moveTo(folder string) {
	if o.File == "" {
		o.Folder = folder + filepath.Base(o.path)
		o.path = o.Folder
		return
	}
	steps := strings.Split(filepath.ToSlash(strings.TrimPrefix(o.File, filepath.VolumeName(o.File))), "/")
	steps = slices.DeleteFunc(steps, func(step string) bool { return step == "" || step == ".." })
	o.Folder = folder
	o.File = filepath.Join(steps...)
	o.path = filepath.Clean(folder + o.File)
}

// checkProof refuses a folder in which a proof would take the place of real files.
func (p *Plan) checkProof() {
	in := p.in
	isSpecFolder := identityOf(in.files, in.options.Proof) == identityOf(in.files, filepath.Dir(in.spec.Path))
	isRecorded := func(path string) bool { return p.lock.Files[path].Path != "" }
	if isSpecFolder || slices.ContainsFunc(slices.Collect(maps.Values(p.lockedPaths)), isRecorded) {
		in.log.RefuseFlag("--proof %s would overwrite the real files; name a folder of its own, as in --proof trial",
			in.options.Proof)
	}
}

// narrowToEdition checks the date of --edition. One outside the spec's dates takes their place.
func narrowToEdition(in input, l *lock.Lock) input {
	date := in.options.Edition
	switch {
	case !in.hasDates():
		in.log.RefuseFlag("--edition needs editions with dates in the spec")
	case l.Placings()[dayOf(date)] == nil:
		in.log.RefuseFlag("--edition %s: the lock has no issue of that date; build without --edition first",
			dayOf(date))
	case l.Issues[dayOf(date)].Skipped || didNotAppear(in.spec, l, dayOf(date)):
		in.log.RefuseFlag("--edition %s: that date is skipped", dayOf(date))
	case !slices.ContainsFunc(in.spec.Editions.Dates(), date.Equal):
		narrowed := *in.spec
		narrowed.Editions.From = date
		narrowed.Editions.To = date
		in.spec = &narrowed
	}
	return in
}

// writtenEditions gives those that the build writes files for.
func writtenEditions(in input, editions []*edition) []*edition {
	if in.options.Edition.IsZero() {
		return editions
	}
	return slices.DeleteFunc(slices.Clone(editions), func(e *edition) bool { return !e.Date.Equal(in.options.Edition) })
}
