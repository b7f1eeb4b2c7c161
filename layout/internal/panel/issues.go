package panel

import (
	"slices"
	"strconv"
	"strings"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/content"
	"github.com/sudokubook/sudokubook/layout/internal/words"
)

// solvedIssues lists the issues whose solutions an edition carries, the previous one first.
func solvedIssues(edition *book.Edition) (issues []book.Issue) {
	if edition.Previous != nil {
		issues = append(issues, *edition.Previous)
	}
	issues = append(issues, edition.Overdue...)
	isHeldBack := func(section book.Section) bool { return section.SolutionOn.After(edition.Date) }
	for i := range issues {
		issues[i].Sections = slices.DeleteFunc(slices.Clone(issues[i].Sections), isHeldBack)
	}
	return slices.DeleteFunc(issues, func(issue book.Issue) bool { return len(issue.Sections) == 0 })
}

// solutionsHeading gives the words above the solutions, and the longest that they can be on another day.
func (p panel) solutionsHeading() (text, longest string) {
	dateForm := "date.short"
	if p.Book.Every == book.Weekly || p.Book.Every == book.Monthly {
		dateForm = "date.medium"
	}
	longest = p.Words.Say("panel.solution", "date", p.Words.LongestDate(dateForm))
	switch {
	case len(p.issues) == 0:
		return "", longest
	case len(p.issues) > 1:
		return p.Words["example.solution"], longest // Each caption names its own issue.
	case p.issues[0].Number > 0:
		return p.Words.Say("panel.solution.number", "issue", p.Words.IssueNumber(p.issues[0].Number)), longest
	}
	return p.Words.Say("panel.solution", "date", p.Words.Date(dateForm, p.issues[0].Date)), longest
}

// solutionCaptions tells the solutions apart: by their issue, their place in it, or both.
func (p panel) solutionCaptions() (captions []string) {
	for _, issue := range p.issues {
		name := ""
		switch {
		case len(p.issues) == 1:
		case issue.Number > 0:
			name = p.Words.IssueNumber(issue.Number)
		default:
			name = p.Words.Date("date.medium", issue.Date)
		}
		slots := content.SlotsOf(issue.Sections)
		for i, slot := range slots {
			place := ""
			if issue.Count > 1 {
				place = strconv.Itoa(slot.Number() - issue.First + 1)
			} else if len(slots) > 1 {
				place = strconv.Itoa(i + 1)
			}
			captions = append(captions, words.JoinLabels(place, name))
		}
	}
	return captions
}

// notice is a paragraph under the rules.
type notice struct{ subject, text string }

// notices says what to send in for a prize and when a late solution appears.
func (p panel) notices() (all []notice) {
	for i := range p.edition.Sections {
		section := &p.edition.Sections[i]
		var sentences []string
		if section.Prize > 0 {
			sentences = append(sentences, p.Words["prize"])
		}
		if !section.SolutionOn.IsZero() {
			date := p.Words.Date("date.medium", section.SolutionOn)
			sentences = append(sentences, p.Words.Say("panel.later", "date", date))
		}
		if sentences == nil {
			continue
		}
		subject := ""
		if len(p.edition.Sections) > 1 {
			subject = p.Words.SectionTitle(section)
		}
		all = append(all, notice{subject, strings.Join(sentences, " ")})
	}
	return all
}
