package puzzlefile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"iter"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/sudokubook/sudokubook/solver/puzzlefile/xlsx"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// Entry is a puzzle that was read, or where Read gives an error, just its place.
type Entry struct {
	sudoku.Puzzle
	Line    int    // where it starts, from 1; in a workbook, the row
	Retired bool   // a lock's puzzle that is no longer printed
	Sheet   string // the name of a workbook's sheet
	Warning string // what the user should know about how it was read, if anything
	Column  int    // of a fault in JSON, from 1; 0 where only the line is known
}

// ErrNoPuzzles is Read's error for a file in which it finds none.
var ErrNoPuzzles = errors.New("there is no puzzle here; write 81 cells on a line, or nine lines of nine")

const (
	largestFile = 200 << 20
	// longestValue bounds a line, a table's row and a puzzle in JSON or XML, which take far more memory than
	// their text once they are split up.
	longestValue = 256 << 10
	// mostWarnings keeps a large file from burying the user in warnings of one kind.
	mostWarnings = 20
)

var errTooLarge = fmt.Errorf("this file is larger than the limit of %d MB; split it", largestFile>>20)

// fileFormats lists the formats of whole files. The first that matches reads the file.
var fileFormats = []struct {
	matches func(text string) bool
	read    func(text string, emit emitter)
}{
	{isBinary, refuseBinary},
	{isJSON, readJSON},
	{isXML, readXML},
	{func(string) bool { return true }, readText},
}

// Read streams the puzzles of a file in any known format, which it tells from
// the content. After an error it goes on with the next puzzle where it can.
// The puzzles are well formed, but not yet solved or graded. A solution that
// comes with its puzzle is passed over. A file above 200 MB is refused.
func Read(data []byte) iter.Seq2[Entry, error] {
	return func(yield func(Entry, error) bool) {
		seen := false
		puzzles := pairing{emit: func(f find) bool {
			seen = true
			return yield(f.entry())
		}}
		readFile(data, puzzles.add)
		puzzles.flush()
		if !seen {
			yield(Entry{Line: 1}, ErrNoPuzzles)
		}
	}
}

func readFile(data []byte, emit emitter) {
	if len(data) > largestFile {
		emit(fault(errTooLarge).at(1))
		return
	}
	if xlsx.Is(data) {
		readWorkbook(data, emit)
		return
	}
	var text strings.Builder
	text.Grow(len(data))
	decoded := transform.NewReader(bytes.NewReader(data), unicode.BOMOverride(transform.Nop))
	_, err := io.Copy(&text, io.LimitReader(decoded, largestFile))
	if text.Len() == largestFile && len(data) < largestFile {
		err = errTooLarge // UTF-16 can grow as it is decoded.
	}
	if err != nil {
		emit(fault(err).at(1))
		return
	}
	for _, format := range fileFormats {
		if format.matches(text.String()) {
			format.read(text.String(), emit)
			return
		}
	}
}

func isBinary(text string) bool { return strings.ContainsRune(text, 0) }

func refuseBinary(_ string, emit emitter) {
	emit(faultf(`this file is not plain text; save it as text or CSV, with the encoding "UTF-8"`).at(1))
}
