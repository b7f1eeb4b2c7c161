package book

// Theme names a look, and changes some of its values.
type Theme struct {
	Name string // one of layout.Themes

	// Values go by their keys in a theme's file, joined with dots, as in "grid.digit".
	// A length is written as "0.75pt", a colour as "#1d4e7a", and a list with commas.
	Values map[string]string
}

// LevelMark is how a level is shown beside its name.
type LevelMark string

// The level marks.
const (
	Dots   LevelMark = "dots"
	Stars  LevelMark = "stars"
	Bars   LevelMark = "bars"
	NoMark LevelMark = "none"
)

// Lines are the weights of the lines between a grid's cells, and around its boxes.
type Lines struct{ Thin, Thick Length }
