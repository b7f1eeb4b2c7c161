package text

import (
	"bytes"
	"encoding/binary"
	"errors"
	"iter"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goitalic"
	"golang.org/x/image/font/gofont/goregular"

	"github.com/sudokubook/sudokubook/layout/book"
)

func testFont(t *testing.T, name string) []byte {
	file, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func pick(name string, style Style, files ...[]byte) (*Font, error) {
	family, err := ReadFamily(name, files)
	if err != nil {
		return nil, err
	}
	return family.Pick(style)
}

func TestTheNearestFaceIsPicked(t *testing.T) {
	for _, c := range []struct {
		file, family string
		style        Style
		bar          float64 // its width in thousandths
	}{
		{"variable.ttf", "", Regular, 40},
		{"variable.ttf", "", Bold, 70},
		{"collection.ttc", "", Italic, 40},
		{"collection.ttc", "", Bold, 70},
		{"collection.ttc", "other", Bold, 20},
	} {
		font, err := pick(c.family, c.style, testFont(t, c.file))
		if err != nil {
			t.Fatal(err)
		}
		line := new(Setting).NewFace(false, font).Shape("I")
		right := 0.0
		for _, segment := range font.Outline(line.Runs[0].Glyphs[0].ID) {
			right = max(right, segment.Points[0].X)
		}
		if math.Abs(1000*right-50-c.bar) > 0.5 || math.Abs(1000*line.Width-100-c.bar) > 0.5 {
			t.Errorf("%+v: the bar ends at %g, and the line at %g", c, right, line.Width)
		}
	}
	names := map[Style]string{Regular: "GoRegular", Medium: "GoRegular", Bold: "Go-Bold", Italic: "Go-Italic"}
	for style, want := range names {
		if font, err := pick("", style, goitalic.TTF, goregular.TTF, gobold.TTF); err != nil || font.Name != want {
			t.Errorf("%+v is not %s: %v", style, want, err)
		}
	}
}

func TestAFontIsEmbeddedOnlyWhereItsMakerAllowsIt(t *testing.T) {
	const anyUse, restricted, printing, editing, wholeOnly, bitmapsOnly = 0, 0x2, 0x4, 0x8, 0x100, 0x200
	for flags, want := range map[uint16]error{
		anyUse: nil, printing: nil, editing: nil, restricted | printing: nil,
		restricted: errForbidden, printing | wholeOnly: errForbidden, bitmapsOnly: errForbidden,
	} {
		if _, err := pick("", Regular, withFlags(testFont(t, "variable.ttf"), flags)); !errors.Is(err, want) {
			t.Errorf("with the flags %#x the error is %v", flags, err)
		}
	}
}

func withFlags(file []byte, flags uint16) []byte {
	table := binary.BigEndian.Uint32(file[bytes.Index(file, []byte("OS/2"))+8:])
	binary.BigEndian.PutUint16(file[table+8:], flags)
	return file
}

func TestADamagedFontIsRefusedOrHarmless(t *testing.T) {
	for _, length := range []int{0, 100, len(goregular.TTF) / 2} {
		if _, err := pick("", Regular, goregular.TTF[:length]); !errors.Is(err, errDamaged) {
			t.Errorf("cut to %d bytes, its error is %v", length, err)
		}
	}
	random := rand.New(rand.NewPCG(15, 1))
	for range 500 {
		file := testFont(t, "variable.ttf")
		file[random.IntN(len(file))] = byte(random.IntN(256))
		font, err := pick("", Bold, file)
		if err != nil {
			continue
		}
		line := new(Setting).NewFace(false, font, Builtin("IBMPlexSans-Regular")).Shape("I")
		if run := line.Runs[0]; line.Missing == nil && len(run.Font.Outline(run.Glyphs[0].ID)) == 0 {
			t.Fatal("a letter is blank, and is not said to be missing")
		}
	}
}

func TestOnlyAFontThatMayBeEmbeddedIsBorrowed(t *testing.T) {
	offers := []book.Family{
		{Files: [][]byte{withFlags(testFont(t, "variable.ttf"), 0x2)}},
		{Files: [][]byte{goregular.TTF}},
		{Name: "Other", Files: [][]byte{testFont(t, "collection.ttc")}},
	}
	setting := &Setting{OtherFonts: func(rune) iter.Seq[book.Family] { return slices.Values(offers) }}
	line := setting.NewFace(false, Builtin("IBMPlexSans-Regular")).Shape("ক")
	if borrowed := setting.Borrowed(); line.Missing != nil || len(borrowed) != 1 || borrowed[0].Family != "Other" {
		t.Errorf("the line is %+v, with %+v", line, borrowed)
	}
	if line := plainFace("").Shape("ক"); line.Missing == nil {
		t.Error("a book without other fonts has the one that the last book borrowed")
	}
}
