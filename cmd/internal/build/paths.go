package build

import (
	"cmp"
	"fmt"
	"path/filepath"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/rivo/uniseg"
	"golang.org/x/text/unicode/norm"

	"github.com/sudokubook/sudokubook/cmd/internal/store"
)

const lockSuffix = ".lock.json"

func stem(path string) string { return strings.TrimSuffix(path, filepath.Ext(path)) }

// LockPathOf names a spec's lock.
func LockPathOf(specPath string) string { return stem(specPath) + lockSuffix }

// identityOf is equal for two paths that some file system takes for one file.
func identityOf(files store.Files, path string) string {
	return strings.ToLower(norm.NFC.String(files.RealPath(path)))
}

var (
	unsafeInName = regexp.MustCompile(`[\x00-\x1f/\\:*?"<>|{}]|^[. ]+|[. ]+$`)
	deviceName   = regexp.MustCompile(`(?i)^(con|prn|aux|nul|com\d|lpt\d)(\.|$)`)
)

// shorten cuts a name that is too long for a file, but never between a letter and its marks.
func shorten(name string) (short string) {
	const longest = 50
	for letters := uniseg.NewGraphemes(name); letters.Next(); {
		if utf8.RuneCountInString(short+letters.Str()) > longest {
			break
		}
		short += letters.Str()
	}
	return short
}

// fileNames holds the names that one output has given to its editions, in lower case.
type fileNames map[string]bool

// SafeName turns a user's text into the name of a file, which every system takes and which stays inside its folder.
func SafeName(text string) string {
	safe := cmp.Or(unsafeInName.ReplaceAllString(shorten(text), "_"), "_")
	if deviceName.MatchString(safe) {
		return "_" + safe
	}
	return safe
}

// add turns a pupil's name into one for a file that differs from the others, even where letter case is ignored.
func (taken fileNames) add(pupil string) string {
	safe := SafeName(pupil)
	name := safe
	for n := 2; taken[strings.ToLower(name)]; n++ {
		name = fmt.Sprintf("%s (%d)", safe, n)
	}
	taken[strings.ToLower(name)] = true
	return name
}
