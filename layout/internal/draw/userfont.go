package draw

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"

	"github.com/sudokubook/sudokubook/layout/internal/cache"
)

// userFonts holds the fonts that are in use, by the hash of their file.
var userFonts cache.Weak[[sha256.Size]byte, Font]

// UserFont checks that a user's file is a font that can be embedded, and loads it. It does not keep the slice.
func UserFont(data []byte) (*Font, error) {
	hash := sha256.Sum256(data)
	return userFonts.Get(hash, func() (*Font, error) {
		font, err := parseUserFont(fmt.Sprintf("User%.4x", hash), bytes.Clone(data))
		if err != nil {
			return nil, fmt.Errorf("%w; choose a static .ttf file", err)
		}
		if forbidsEmbedding(data) {
			return nil, errors.New("its maker does not allow it to be embedded in a PDF; choose another font")
		}
		return font, nil
	})
}

// forbidsEmbedding reads the flags in the font's OS/2 table. We embed the outlines of just the glyphs in use.
func forbidsEmbedding(data []byte) bool {
	const flagsAt = 8
	const permissions, restricted, wholeOnly, bitmapsOnly = 0x000e, 0x0002, 0x0100, 0x0200
	table, _ := findTable(data, "OS/2")
	if len(table) < flagsAt+2 {
		return false
	}
	flags := binary.BigEndian.Uint16(table[flagsAt:])
	return flags&permissions == restricted || flags&(wholeOnly|bitmapsOnly) != 0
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
	if _, isVariable := findTable(data, "fvar"); isVariable {
		return nil, errors.New("it is a variable font, which would print at an arbitrary weight")
	}
	font.IsUsers = true
	return font, nil
}

// findTable gives the rest of a parsed font from the start of one of its tables.
func findTable(data []byte, tag string) (rest []byte, found bool) {
	const countAt, listAt, entrySize, offsetAt = 4, 12, 16, 8
	for i := range int(binary.BigEndian.Uint16(data[countAt:])) {
		entry := data[min(listAt+entrySize*i, len(data)):]
		if len(entry) >= entrySize && bytes.HasPrefix(entry, []byte(tag)) {
			return data[min(int64(binary.BigEndian.Uint32(entry[offsetAt:])), int64(len(data))):], true
		}
	}
	return nil, false
}
