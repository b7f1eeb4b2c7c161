package markdown

import (
	"testing"

	"github.com/sudokubook/sudokubook/layout/internal/words"
)

func TestCurl(t *testing.T) {
	for _, c := range []struct{ language, typed, want string }{
		{"en", `Grandma's "Best" Sudoku`, "Grandma’s “Best” Sudoku"},
		{"en", "Kids' and Teachers' Sudoku", "Kids’ and Teachers’ Sudoku"},
		{"en", "Rock 'n' Roll of the '80s", "Rock ’n’ Roll of the ’80s"},
		{"en", `"The 'Devil's Own' Set"`, "“The ‘Devil’s Own’ Set”"},
		{"en", `6" x 9" -- *1.* <b> ...`, `6" x 9" -- *1.* <b> ...`},
		{"en", `"Volume 2" at example.com/it's`, "“Volume 2” at example.com/it's"},
		{"de", `Klaus' "Rätsel"`, "Klaus’ „Rätsel“"},
		{"nl", "'s Avonds", "’s Avonds"},
		{"zh", `我的"数独"书`, "我的“数独”书"},
	} {
		language, err := words.Load(c.language)
		if err != nil {
			t.Fatal(err)
		}
		if got := Curl(c.typed, language); got != c.want {
			t.Errorf("%s became %s, want %s", c.typed, got, c.want)
		}
	}
}
