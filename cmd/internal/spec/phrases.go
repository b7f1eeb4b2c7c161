package spec

import (
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/language"
	"gopkg.in/yaml.v3"

	"github.com/sudokubook/sudokubook/cmd/internal/report"
	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/templates"
)

// This file reads a user's own language: a YAML file like those in templates/languages.

const startPhrases = "`sudokubook list words` prints a file to start from"

var aboutPhrases = mapFile{
	form:   "a file of phrases is made of lines like `answers: Solutions`; " + startPhrases,
	syntax: `write key: "phrase", with straight quotes around a phrase that has a colon or starts with a {placeholder}`,
}

// rightToLeftScripts has the ISO 15924 codes of such scripts that are in common use.
var rightToLeftScripts = []string{"Adlm", "Arab", "Hebr", "Nkoo", "Rohg", "Syrc", "Thaa"}

var lineBreaks = regexp.MustCompile(`\s*[\t\r\n]\s*`)

var phraseKeys = sync.OnceValue(func() []string {
	var english map[string]string
	data, _ := templates.FS.ReadFile("languages/en.yaml")
	_ = yaml.Unmarshal(data, &english) // The file is embedded, and the tests read it.
	return slices.Sorted(maps.Keys(english))
})

// phraseFile reads one file into a book. It leaves out what it refuses, so that layout does not refuse it again.
type phraseFile struct {
	*walker
	key     string // of the spec, which names the file
	book    *book.Book
	written map[string]bool
}

func readPhraseFile(w *walker, n *yaml.Node, key string, b *book.Book) {
	var data []byte
	fileContent(phrasesLimit.Read).read(w, n, key, &data)
	if data == nil {
		return
	}
	path := Resolve(w.files, w.file, strings.TrimSpace(n.Value))
	file := phraseFile{walker: w.forTemplate(path, false), key: key, book: b, written: map[string]bool{}}
	root := file.parseMap(data, aboutPhrases)
	if root == nil {
		return
	}
	b.Language = codeFromName(path)
	b.Phrases = map[string]string{}
	for _, e := range file.entries(root, key) {
		file.readEntry(e)
	}
	if !file.written["direction"] {
		b.Phrases["direction"] = directionOf(b.Language)
	}
	if missing := file.missing(); len(missing) > 0 {
		w.warn(n, key, "%s lacks %s, for which English is used: %s; `sudokubook list words` prints them all",
			n.Value, report.Count(len(missing), "phrase"), strings.Join(missing, ", "))
	}
}

func (f phraseFile) readEntry(e entry) {
	name := strings.ReplaceAll(e.name, "_", "-")
	if name != "language" && !slices.Contains(phraseKeys(), name) {
		f.refuseUnknown(e.key)
		return
	}
	if isNull(e.value) {
		return
	}
	f.written[name] = true
	if name == "language" {
		code, _ := phraseText(e.value) // What is no text is no code either.
		f.readCode(e.value, code)
		return
	}
	phrase, isGood := f.checkedPhrase(e.value, f.key, name)
	if isGood {
		f.book.Phrases[name] = phrase
	}
}

func (f phraseFile) refuseUnknown(key *yaml.Node) {
	message := report.Unknown("phrase", key.Value, append([]string{"language"}, phraseKeys()...)).Error()
	if !strings.Contains(message, "did you mean") {
		// All the keys would be too many to list.
		f.refuse(key, f.key, "unknown phrase %q; "+startPhrases, key.Value)
		return
	}
	f.refuse(key, f.key, "%s", message)
}

func (f phraseFile) readCode(n *yaml.Node, code string) {
	tag, err := language.Parse(code)
	if err != nil {
		f.refuse(n, f.key, "%q is no language code; write one such as sv or pt-BR", code)
		return
	}
	f.book.Language = tag.String()
}

// missing lists the phrases that the file does not have. The direction has a better default than the English one.
func (f phraseFile) missing() []string {
	isSettled := func(key string) bool { return f.written[key] || key == "direction" }
	return slices.DeleteFunc(slices.Clone(phraseKeys()), isSettled)
}

// phraseText gives a value as one line. Spaces at its ends count, and so do marks of direction, so it is not tidied.
func phraseText(n *yaml.Node) (text string, isText bool) {
	var parts []string
	for _, item := range items(n) {
		if item.Kind != yaml.ScalarNode {
			return "", false
		}
		parts = append(parts, lineBreaks.ReplaceAllString(strings.TrimRight(item.Value, "\n"), " "))
	}
	return strings.Join(parts, ", "), true
}

// codeFromName takes sv from sv.yaml. Any other name gives the code for an undetermined language.
func codeFromName(path string) string {
	name, _, _ := strings.Cut(filepath.Base(path), ".")
	tag, err := language.Parse(name)
	if err != nil {
		return language.Und.String()
	}
	return tag.String()
}

func directionOf(code string) string {
	if script, _ := language.Make(code).Script(); slices.Contains(rightToLeftScripts, script.String()) {
		return "rtl"
	}
	return "ltr"
}
