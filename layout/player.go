package layout

import (
	"context"
	"io"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/player"
	"github.com/sudokubook/sudokubook/layout/internal/theme"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// Player is a book as one self-contained HTML page to play on.
type Player struct{ page *player.Page }

// NewPlayer checks a book's words and sections; its paper plays no part. The error may be a book.Problems.
// The page works out its hints by itself, so steps is not called.
func NewPlayer(b book.Book, steps StepsFunc) (*Player, error) {
	if steps == nil {
		return nil, errNoSteps
	}
	look, err := theme.Of(&b)
	if err != nil {
		return nil, err
	}
	page, err := player.New(ownCopy(b), look, designs[b.Design].manner)
	if err != nil {
		return nil, err
	}
	return &Player{page}, nil
}

// WriteHTML writes the page. It holds only the puzzles of the book's sections.
func (p *Player) WriteHTML(w io.Writer, puzzles []sudoku.Graded) error {
	return p.WriteHTMLContext(context.Background(), w, puzzles)
}

// WriteHTMLContext is WriteHTML, but stops with the context's error once that ends.
func (p *Player) WriteHTMLContext(ctx context.Context, w io.Writer, puzzles []sudoku.Graded) error {
	return p.page.Write(ctx, w, puzzles)
}
