package draw

import (
	"strings"
	"testing"
)

func TestWrapKeepsEverySpan(t *testing.T) {
	plain := Type{Face: &Face{Fonts: []*Font{Builtin("IBMPlexSans-Regular")}}, Size: 10}
	var spans Spans
	for range 200 {
		spans = append(spans, Span{plain, "some wo"}, Span{plain.Sized(12), "rds and "})
	}
	var words []string
	for _, line := range spans.Wrap(90) {
		text := ""
		for _, span := range line {
			text += span.Text
		}
		words = append(words, text)
		if line.Width() > 90 {
			t.Errorf("%q is too wide", text)
		}
	}
	if got := strings.Join(words, " ") + " "; got != strings.Repeat("some words and ", 200) {
		t.Error(got)
	}
}

func TestWrapKeepsAllTextInsideTheWidth(t *testing.T) {
	body := Type{Face: &Face{Fonts: []*Font{Builtin("IBMPlexSans-Regular")}, Fallback: "NotoSansSC-Regular"}, Size: 10}
	for _, text := range []string{
		"A few plain words, and Donaudampfschifffahrtsgesellschaft.",
		"每道题都只有一个答案，无需猜测。“Sudoku”（数独）很有趣！",
	} {
		for width := Length(45); width < 200; width += 3 {
			joined := ""
			for _, line := range body.Wrap(text, width) {
				joined += line[0].Text
				if line.Width() > width+0.01 || strings.IndexAny(line[0].Text, "，。）！") == 0 {
					t.Errorf("at %g points a line is %q", float64(width), line[0].Text)
				}
			}
			if strings.ReplaceAll(joined, " ", "") != strings.ReplaceAll(text, " ", "") {
				t.Errorf("at %g points the text is %q", float64(width), joined)
			}
		}
	}
}
