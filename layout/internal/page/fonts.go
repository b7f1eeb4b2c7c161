package page

import (
	"slices"
	"sync"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/findings"
	"github.com/sudokubook/sudokubook/layout/internal/text"
	"github.com/sudokubook/sudokubook/layout/internal/theme"
	"github.com/sudokubook/sudokubook/layout/internal/words"
)

// faces are the theme's fonts, with the user's own in front of them.
type faces struct {
	regular, medium, bold, italic, display *text.Face
	setting                                *text.Setting

	mono func() *text.Face // Few books have code, so it is loaded when it is first asked for.
}

// ownFonts are a user's fonts for each role. They are nil where the user names none.
type ownFonts struct{ regular, medium, bold, italic *text.Font }

func loadFaces(look *theme.Theme, b *book.Book, language words.Words, found *findings.List) faces {
	names := look.Fonts
	own := loadOwnFonts("style.font", b.Style.Font, b.Style.Family, found)
	headings := loadOwnFonts("style.heading_font", b.Style.HeadingFont, b.Style.HeadingFamily, found)
	heading := headings.bold
	if b.Style.HeadingFont != nil {
		heading = headings.regular // A file is a choice of its weight too.
	}
	setting := &text.Setting{
		Language:    b.Language,
		RightToLeft: language.IsRightToLeft(),
		OtherFonts:  b.Style.OtherFonts,
	}
	// The text's font may have been chosen for characters that ours lack, and headings need those too.
	display := setting.NewFace(true, heading, builtin(names.Display), builtin(names.Bold), own.bold)
	if look.Headings.Capitals && !IsLargePrint(b) {
		display = display.InCapitals()
	}
	return faces{
		regular: setting.NewFace(false, own.regular, builtin(names.Regular)),
		medium:  setting.NewFace(false, own.medium, builtin(names.Medium)),
		italic:  setting.NewFace(false, own.italic, builtin(names.Italic)),
		bold:    setting.NewFace(true, own.bold, builtin(names.Bold)),
		display: display,
		setting: setting,
		mono: sync.OnceValue(func() *text.Face {
			return setting.NewFace(false, builtin(names.Mono), own.regular)
		}),
	}
}

func builtin(name theme.Font) *text.Font { return text.Builtin(string(name)) }

// Mono is the body's type in a fixed width, for code.
func (s *Setup) Mono() draw.Type {
	t := s.Body
	t.Face = s.faces.mono()
	return t
}

// loadOwnFonts starts from the file that the user named, whatever its weight.
// A style that the family lacks falls back on that.
func loadOwnFonts(key string, file []byte, rest book.Family, found *findings.List) (own ownFonts) {
	files := rest.Files
	if file != nil {
		files = slices.Concat([][]byte{file}, files)
	}
	if files == nil {
		return own
	}
	family, err := text.ReadFamily(rest.Name, files)
	base := text.Regular
	if err == nil && file != nil {
		base = family.Own()
	}
	if err == nil {
		own.regular, err = family.Pick(base)
	}
	if err != nil {
		found.Refuse(key, "this font cannot be used: %v", err)
		return ownFonts{}
	}
	pick := func(style text.Style) *text.Font {
		font, err := family.Pick(style)
		if err != nil {
			found.Warn(key, "a bold or italic face of this font was left out: %v", err)
			return own.regular
		}
		return font
	}
	heavier := func(style text.Style) text.Style {
		return text.Style{Weight: base.Weight + style.Weight - text.Regular.Weight, Italic: base.Italic}
	}
	own.medium = pick(heavier(text.Medium))
	own.bold = pick(heavier(text.Bold))
	own.italic = pick(text.Style{Weight: base.Weight, Italic: true})
	return own
}

// NoteBorrowedFonts names each font that came from the computer, since another computer may lack it.
func NoteBorrowedFonts(job Job) {
	named := map[string]bool{}
	for _, font := range job.faces.setting.Borrowed() {
		if !named[font.Family] {
			job.Found.Warn("style.font", "no built-in font has %q, so it is set in %s from this computer",
				font.For, font.Family)
		}
		named[font.Family] = true
	}
}
