package spec

import (
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/sudokubook/sudokubook/cmd/internal/report"
	"github.com/sudokubook/sudokubook/generator"
	"github.com/sudokubook/sudokubook/layout/book"
)

// check holds the keys against each other.
func (s *Spec) check() {
	if len(s.Sets) == 0 && (len(s.Faults) == 0 || s.Gives("puzzles")) {
		s.Refuse("puzzles", "the spec asks for no puzzles; add a set, as in puzzles: [{count: 20, difficulty: easy}]")
	}
	s.checkEditions()
	for i := range s.Sets {
		s.checkSet(&s.Sets[i])
	}
	s.checkSplitSets()
	s.checkPage()
	s.Book.Parts = slices.DeleteFunc(s.Book.Parts, func(part book.Part) bool { return part.Name == "" }) // refused already
	seen := map[book.PartName]bool{}
	for _, part := range s.Book.Parts {
		if seen[part.Name] && part.Name != book.Text {
			s.Refuse("parts", "the part %s is listed twice; keep one", part.Name)
		}
		seen[part.Name] = true
	}
	if rest := strings.NewReplacer("{number}", "", "{givens}", "", "{date}", "").Replace(s.Book.QR); strings.ContainsAny(rest, "{}") {
		s.Refuse("qr", "the link has an unknown placeholder; it may hold {number}, {givens} and {date}")
	} else if strings.Contains(s.Book.QR, "{date}") && !s.Gives("editions.from") {
		s.Refuse("qr", "{date} needs dates; add editions: {from: …, to: …}")
	}
}

// checkSplitSets warns where a dash too many has made two sets of one.
func (s *Spec) checkSplitSets() {
	only := func(set Set, given, missing string) bool {
		return s.Gives(set.Key+"."+given) && !s.Gives(set.Key+"."+missing) && set.File.Name == ""
	}
	for i := 1; i < len(s.Sets) && s.Editions.Roster.Name == "" && s.Faults == nil; i++ {
		a, b := s.Sets[i-1], s.Sets[i]
		if only(a, "count", "difficulty") && only(b, "difficulty", "count") || only(a, "difficulty", "count") && only(b, "count", "difficulty") {
			s.Warn(b.Key, "a dash starts a new set, so one set here has no count and the other no difficulty; if they are one, put a space in place of this dash")
		}
	}
}

func (s *Spec) checkPage() {
	width, height := s.Gives("page.width"), s.Gives("page.height")
	switch {
	case (width || height) && s.Gives("page.size") && s.Place("page.size").File == s.Place("page.width").File:
		s.Refuse("page.size", "the page has both a size and a width or height; keep one or the other")
	case width && !height && s.Book.Design == book.Panel:
		s.Book.Page.Height = 0 // it follows from the width
	case width != height:
		s.Refuse("page", "the page needs both a width and a height; or write size: a4")
	}
}

func (s *Spec) checkEditions() {
	e, dated := &s.Editions, s.Gives("editions.from") || s.Gives("editions.to") || s.Gives("editions.skip")
	switch {
	case dated && e.Roster.Name != "":
		s.Refuse("editions", "editions has both a roster and dates; keep one or the other")
	case dated && (!s.Gives("editions.from") || !s.Gives("editions.to")):
		s.Refuse("editions", "dates need both ends, as in {from: 2027-01-04, to: 2027-01-31}")
	case dated && (e.From.IsZero() || e.To.IsZero()): // refused already
	case dated && e.To.Before(e.From):
		s.Refuse("editions.to", "the range ends on %s, before it starts on %s; swap from and to", e.To.Format(time.DateOnly), e.From.Format(time.DateOnly))
	case dated && len(e.Dates()) == 0:
		s.Refuse("editions.skip", "every date of the range is skipped; skip fewer, or widen the range")
	case !dated && e.Roster.Name == "" && e.Copies == 0 && s.Gives("editions") && len(s.Faults) == 0:
		s.Refuse("editions", "editions is a number of copies, {roster: class.csv} or {from: DATE, to: DATE}")
	}
}

func (s *Spec) checkSet(set *Set) {
	if set.File.Name != "" {
		for _, name := range []string{"difficulty", "size", "variant", "symmetry", "clues", "requires"} {
			if s.Gives(set.Key + "." + name) {
				s.Refuse(set.Key+"."+name, "%s does not go with file, whose puzzles are graded and printed as they are; remove it", name)
			}
		}
		return
	}
	if set.Weekdays == nil {
		// A roster may yet fill in the size or level; its rows are checked one by one.
		if s.Editions.Roster.Name == "" || set.Request.Level != 0 && set.Request.Kind.Size != 0 {
			s.checkRequest(set, set.Request)
		}
		return
	}
	if !s.Gives("editions.from") {
		s.Refuse(set.Key+".difficulty", "a difficulty for each weekday needs dates; add editions: {from: …, to: …}")
	}
	checked := map[time.Weekday]bool{}
	for _, date := range s.Editions.Dates() {
		day, request := date.Weekday(), set.Request
		if checked[day] {
			continue
		}
		if checked[day], request.Level = true, set.Weekdays[day]; request.Level == 0 {
			s.Refuse(set.Key+".difficulty", "%s has no difficulty, and %s is one; add %s: easy, or put %[3]s in editions.skip",
				day, date.Format(time.DateOnly), weekdayNames[day])
		} else {
			s.checkRequest(set, request)
		}
	}
}

func (s *Spec) checkRequest(set *Set, request generator.Request) {
	_, err := request.Resolve()
	if err == nil {
		return
	}
	// A value that could not be read has left a default, which must not be blamed.
	for _, name := range []string{"difficulty", "size", "variant", "symmetry"} {
		key := set.Key + "." + name
		if s.Gives(key) && slices.ContainsFunc(s.Faults[max(len(s.Faults)-100, 0):], func(m report.Message) bool { return m.Place == s.Place(key) }) {
			return
		}
	}
	s.RefuseRequest(set, err)
}

// RefuseRequest records why a set cannot be made, at the key that is to blame.
func (s *Spec) RefuseRequest(set *Set, err error) {
	key := set.Key
	if refusal, known := errors.AsType[*generator.RequestError](err); known {
		key += "." + refusal.Field
	}
	s.Refuse(key, "%v", err)
}
