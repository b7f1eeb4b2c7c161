package text

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"fmt"
	"io"
	"io/fs"
	"strings"
	"sync"

	ot "github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/language"

	"github.com/sudokubook/sudokubook/templates"
)

const (
	generalFallback = "NotoSans" // for Latin, Greek and Cyrillic beyond a theme's own
	cjkFallback     = "NotoSansCJK"

	standIn = "IBMPlexSans-Regular" // Every build embeds it.
)

// fallbackFor names the built-in family for a script. Each has a file for Regular and one for Bold.
var fallbackFor = map[language.Script]string{
	language.Arabic:     "NotoSansArabic",
	language.Hebrew:     "NotoSansHebrew",
	language.Devanagari: "NotoSansDevanagari",
	language.Thai:       "NotoSansThai",
	language.Han:        cjkFallback,
	language.Hiragana:   cjkFallback,
	language.Katakana:   cjkFallback,
	language.Hangul:     cjkFallback,
}

// fallbacks lists the built-in families that may have a character in a run of this script, the likeliest first.
// They are few, since each takes time to load.
func fallbacks(char rune, run language.Script) []string {
	own := language.LookupScript(char)
	if family, known := fallbackFor[own]; known {
		return []string{family}
	}
	if own.Strong() {
		return []string{generalFallback, cjkFallback}
	}
	// Punctuation belongs to no script.
	ofRun := cmp.Or(fallbackFor[run], generalFallback)
	return []string{ofRun, generalFallback, cjkFallback, fallbackFor[language.Arabic]}
}

var builtinFonts sync.Map // name -> func() *Font

// Builtin loads an embedded font by its file's name, the first time that it is asked for.
func Builtin(name string) *Font {
	load, known := builtinFonts.Load(name)
	if !known {
		load, _ = builtinFonts.LoadOrStore(name, sync.OnceValue(func() *Font { return loadBuiltin(name) }))
	}
	if font := load.(func() *Font)(); font != nil {
		return font
	}
	// The core of the web app fetches its fonts. If it cannot, it has cancelled the work, which only has to end.
	builtinFonts.Delete(name)
	return Builtin(standIn)
}

func loadBuiltin(name string) *Font {
	file := BuiltinFile(name)
	if file == nil {
		return nil
	}
	loader, err := ot.NewLoader(bytes.NewReader(file))
	if err != nil {
		panic(fmt.Sprintf("built-in font %s: %v", name, err))
	}
	f, err := newFont(loader, nil)
	if err != nil {
		panic(fmt.Sprintf("built-in font %s: %v", name, err))
	}
	f.Name = name
	f.isBuiltin = true
	return f
}

// BuiltinFile gives an embedded font's file, or nil. The fallbacks are kept compressed.
func BuiltinFile(name string) []byte {
	paths, _ := fs.Glob(templates.FS, "fonts/"+name+".*")
	if len(paths) != 1 {
		return nil
	}
	file, err := templates.FS.ReadFile(paths[0])
	if err != nil {
		return nil
	}
	if !strings.HasSuffix(paths[0], ".gz") {
		return file
	}
	unpacker, _ := gzip.NewReader(bytes.NewReader(file)) // A test loads every one of them.
	file, _ = io.ReadAll(unpacker)
	return file
}
