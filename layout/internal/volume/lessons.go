package volume

import (
	"slices"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/content"
	"github.com/sudokubook/sudokubook/layout/internal/page"
	"github.com/sudokubook/sudokubook/layout/internal/teach"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// lesson is a technique, with a real position in which it is the next step.
type lesson struct {
	key      string
	phrase   string // the key of its explanation
	position sudoku.Puzzle
	step     sudoku.Step
}

// conclusion is what the step places, or else the first candidate that it removes.
func (l lesson) conclusion() sudoku.Candidate { return slices.Concat(l.step.Place, l.step.Remove)[0] }

func (l lesson) hasMarks() bool { return len(l.step.Place) == 0 }

// addLessons explains the techniques that the sections' levels can need. Those that have
// a diagram stand together, between the simplest and the rarest, which have only words.
func addLessons(flow *page.Flow, sections []book.Section) {
	size := 0
	for _, section := range sections {
		size = max(size, section.Kind.Size)
	}
	size = diagramSize(flow, size)
	if notes := teach.LessonNotes(flow.Words, sections); notes != "" {
		flow.Text(notes)
	}
	var pictured []lesson
	var rare []teach.Topic
	for _, topic := range teach.TopicsFor(sections) {
		l, hasDiagram := lessonFor(flow.Setup, topic, size)
		switch {
		case hasDiagram:
			pictured = append(pictured, l)
		case pictured == nil:
			addPlainLesson(flow, topic)
		default:
			rare = append(rare, topic)
		}
	}
	if slices.ContainsFunc(pictured, lesson.hasMarks) || slices.Max(content.LevelsOf(sections)) > sudoku.Easy {
		flow.Text(flow.Words["rules.marks"])
	}
	addCards(flow, pictured)
	afterCards := len(flow.Blocks)
	for _, topic := range rare {
		addPlainLesson(flow, topic)
	}
	if rare != nil {
		flow.Blocks[afterCards].Space = flow.Leading
	}
}

func addPlainLesson(flow *page.Flow, topic teach.Topic) {
	w := flow.Words
	flow.Paragraph(page.Entry(flow.Setup, flow.Body, w["topic."+topic.Key], w[topic.LessonKey(w)]))
}

// lessonFor finds a topic's example, in a grid of up to this size if there is one.
func lessonFor(s *page.Setup, topic teach.Topic, size int) (lesson, bool) {
	position, found := topic.Position(size)
	if !found {
		return lesson{}, false
	}
	steps, err := s.Steps(position)
	step, found := topic.StepIn(steps)
	if err != nil || !found {
		s.Found.Refuse("parts", "the rules' diagram of %s could not be solved: %v", topic.Key, err)
		return lesson{}, false
	}
	return lesson{topic.Key, topic.LessonKey(s.Words), position, step}, true
}
