package build

import (
	"encoding/json"
	"io"
	"slices"
	"time"

	"github.com/sudokubook/sudokubook/layout"
	"github.com/sudokubook/sudokubook/solver/puzzlefile"
)

// feed is the JSON that a paper may publish on an issue's day. It is a puzzle file whose puzzles have no solutions,
// with a second list for the solutions that the issue carries.
type feed struct {
	Format    string       `json:"format"`
	Version   int          `json:"version"`
	Puzzles   []feedRecord `json:"puzzles"`
	Solutions []feedRecord `json:"solutions"`
}

// feedRecord hides two fields of a record behind its own, which can be left out.
type feedRecord struct {
	Number int `json:"number,omitempty"` // within the issue, so that it does not depend on the build's dates
	Issue  int `json:"issue,omitempty"`
	puzzlefile.Record
	Solution   string `json:"solution,omitempty"`
	Prize      []int  `json:"prize,omitempty"`
	SolutionOn string `json:"solution_on,omitempty"`
}

// checkFeed reports whether a target holds one whole issue, or else puzzles that have no dates.
func (p targetPlanner) checkFeed(t target) bool {
	o := t.output
	switch {
	case o.namesPuzzles():
		refuseOutput(p.log, o, "%s: with only: [puzzles], a file holds a whole edition; take %s out of its name",
			o.File, o.puzzlePlaceholder())
	case o.ofPaper && len(t.editions) > 1:
		refuseOutput(p.log, o, `%s would give away later dates and their solutions; write "%s-{date}.json"`,
			o.File, stem(o.File))
	default:
		return true
	}
	return false
}

func writeFeed(w io.Writer, t *target, in renderInput) error {
	due := dueItems(t.editions...)
	content := feed{
		Format:    puzzlefile.FormatName,
		Version:   puzzlefile.VersionFor(rulesOf(slices.Concat(t.items, due))),
		Solutions: []feedRecord{},
	}
	for i, each := range t.items {
		record := feedRecordOf(each, in)
		record.Number = i + 1
		record.Prize = layout.PrizeCells(in.puzzles[each.number-1], each.section.Prize)
		if on := each.section.SolutionOn; !on.IsZero() {
			record.SolutionOn = on.Format(time.DateOnly)
		}
		content.Puzzles = append(content.Puzzles, record)
	}
	for _, each := range due {
		record := feedRecordOf(each, in)
		record.Solution = record.Record.Solution
		content.Solutions = append(content.Solutions, record)
	}
	return json.NewEncoder(w).Encode(content)
}

func feedRecordOf(each item, in renderInput) feedRecord {
	return feedRecord{Record: recordOf(each, in), Issue: each.issue}
}
