package draw

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"runtime"
	"sync"
	"weak"
)

// userFonts holds the fonts that are in use, by the hash of their file. A year of
// panels is planned as hundreds of books, which must not each keep a copy of one font.
var userFonts sync.Map // [sha256.Size]byte -> weak.Pointer[Font]

// UserFont checks that a user's file is a font that can be embedded, and loads it. It does not keep the slice.
func UserFont(data []byte) (*Font, error) {
	hash := sha256.Sum256(data)
	if known, found := userFonts.Load(hash); found {
		if font := known.(weak.Pointer[Font]).Value(); font != nil {
			return font, nil
		}
	}
	font, err := parseUserFont(fmt.Sprintf("User%.4x", hash), bytes.Clone(data))
	if err != nil {
		return nil, fmt.Errorf("%w; choose a static .ttf file", err)
	}
	entry := weak.Make(font)
	userFonts.Store(hash, entry)
	runtime.AddCleanup(font, func(hash [sha256.Size]byte) { userFonts.CompareAndDelete(hash, entry) }, hash)
	return font, nil
}

// otherFormats are fonts that cannot be embedded, by the bytes that their files start with.
var otherFormats = []struct{ start, name string }{
	{"OTTO", "an OpenType font with PostScript outlines"},
	{"ttcf", "a collection of fonts"},
	{"wOF", "a web font"},
}

func parseUserFont(name string, data []byte) (*Font, error) {
	for _, format := range otherFormats {
		if bytes.HasPrefix(data, []byte(format.start)) {
			return nil, errors.New("it is " + format.name)
		}
	}
	font, err := parseFont(name, data)
	if err != nil {
		return nil, errors.New("it is damaged, or no TrueType font")
	}
	if hasTable(data, "fvar") {
		return nil, errors.New("it is a variable font, which would print at an arbitrary weight")
	}
	font.IsUsers = true
	return font, nil
}

// hasTable looks through the list of tables at the start of a font that has been parsed.
func hasTable(data []byte, tag string) bool {
	const countAt, listAt, entrySize = 4, 12, 16
	for i := range int(binary.BigEndian.Uint16(data[countAt:])) {
		entry := data[min(listAt+entrySize*i, len(data)):]
		if bytes.HasPrefix(entry, []byte(tag)) {
			return true
		}
	}
	return false
}
