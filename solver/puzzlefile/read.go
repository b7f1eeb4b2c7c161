package puzzlefile

import (
	"encoding/json"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"iter"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// Entry is a puzzle that was read, or where Read gives an error, just its line.
type Entry struct {
	sudoku.Puzzle
	Line    int  // where it starts, from 1
	Retired bool // a lock's puzzle that is no longer printed
}

type visitor = func(Entry, error) bool

// ErrNoPuzzles is Read's error for a file in which it finds none.
var ErrNoPuzzles = errors.New("there is no puzzle here; write 81 cells on a line, or nine lines of nine")

// Read streams the puzzles of a file in any known format, which it tells from
// the content. After an error it goes on with the next puzzle where it can.
// The puzzles are well formed, but not yet solved or graded.
func Read(data []byte) iter.Seq2[Entry, error] {
	return func(yield visitor) {
		decoded, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
		if err != nil {
			yield(Entry{Line: 1}, err)
			return
		}
		text := string(decoded)
		read := readText
		if start := strings.TrimSpace(text); strings.HasPrefix(start, "{") {
			read = readJSON
		} else if strings.HasPrefix(start, "<") {
			read = readXML
		}
		if strings.ContainsRune(text, 0) {
			err := errors.New(`this file is not plain text; save it as text or CSV, with the encoding "UTF-8"`)
			yield(Entry{Line: 1}, err)
			return
		}
		seen := false
		wanted := true
		read(text, func(entry Entry, err error) bool {
			seen = true
			wanted = wanted && yield(entry, err)
			return wanted
		})
		if !seen {
			yield(Entry{Line: 1}, ErrNoPuzzles)
		}
	}
}

func readJSON(text string, visit visitor) {
	var file struct {
		Format           string
		Version          int
		Puzzles, Retired []json.RawMessage
	}
	err := json.Unmarshal([]byte(text), &file)
	line := 1
	if syntax, broken := errors.AsType[*json.SyntaxError](err); broken {
		line = 1 + strings.Count(text[:syntax.Offset], "\n")
		err = fmt.Errorf("the JSON is damaged: %w", err)
	} else if file.Format == FormatName && file.Version > Version {
		err = fmt.Errorf("this file is of version %d, which needs a newer sudokubook", file.Version)
	} else if err != nil || file.Format != FormatName || file.Version < 1 {
		err = fmt.Errorf(`this JSON is no puzzle file; one starts {"format": %q, "version": %d, "puzzles": [`,
			FormatName, Version)
	}
	if err != nil {
		visit(Entry{Line: line}, err)
		return
	}
	for i, list := range [][]json.RawMessage{file.Puzzles, file.Retired} {
		rest := text
		line := 1
		for _, raw := range list {
			before, after, _ := strings.Cut(rest, string(raw))
			entry := Entry{Line: line + strings.Count(before, "\n"), Retired: i == 1}
			rest = after
			line = entry.Line + strings.Count(string(raw), "\n")
			var record Record
			err = json.Unmarshal(raw, &record)
			if err == nil {
				entry.Puzzle, err = record.Puzzle()
			} else if wrong, known := errors.AsType[*json.UnmarshalTypeError](err); known {
				err = fmt.Errorf("the puzzle cannot have a %s in %q", wrong.Value, wrong.Field)
			}
			if !visit(entry, err) {
				return
			}
		}
	}
}

// readXML reads OpenSudoku's <game data="..."> elements.
func readXML(text string, visit visitor) {
	decoder := xml.NewDecoder(strings.NewReader(strings.ToValidUTF8(text, "?")))
	decoder.CharsetReader = func(_ string, input io.Reader) (io.Reader, error) { return input, nil } // decoded already
	for {
		line, _ := decoder.InputPos()
		token, err := decoder.Token()
		if err != nil {
			if !errors.Is(err, io.EOF) {
				visit(Entry{Line: line}, err)
			}
			return
		}
		if game, starts := token.(xml.StartElement); starts && game.Name.Local == "game" {
			grid := ""
			for _, attribute := range game.Attr {
				if attribute.Name.Local == "data" {
					grid = attribute.Value
				}
			}
			if puzzle, err := parseLine(grid); !visit(Entry{Puzzle: puzzle, Line: line}, err) {
				return
			}
		}
	}
}
