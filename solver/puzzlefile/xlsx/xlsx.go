// Package xlsx turns an Excel workbook into rows of text. It knows nothing of puzzles.
//
// Ask [Is] whether a file's bytes are a workbook, and hand them to [Read].
package xlsx

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/xuri/excelize/v2"
)

// Sheet is the text of a sheet's cells, from A1 to the last row and column in use. All rows have one length.
// A number is written as it is stored, whatever its format, and a formula as its last result.
type Sheet struct {
	Name string
	Rows [][]string

	Hidden     bool
	HiddenRows map[int]bool // by their index in Rows; a filter hides rows too
}

// A small file can unpack to any size, so these limits keep a workbook to some hundred MB of memory.
const (
	mostBytes = 64 << 20 // unpacked, and again for the text of all cells
	mostCells = 5 << 20  // with the empty ones
	// An element or attribute takes far more memory than its text. Sheets are streamed, and so may have more.
	mostSheetNodes = 4 << 20
	mostOtherNodes = 1 << 20
	mostRowText    = 256 << 20
)

var (
	errTooLarge = errors.New(`this workbook is too large to read; save the sheet as "CSV UTF-8"`)
	errDamaged  = errors.New(`this file is damaged, or is no .xlsx workbook; save it again as .xlsx or as "CSV UTF-8"`)
)

// Is reports whether the data starts as a workbook does, or any other zip archive.
func Is(data []byte) bool { return bytes.HasPrefix(data, []byte("PK\x03\x04")) }

// Read gives the sheets in their order. It refuses a workbook that unpacks to more than 64 MB,
// or has more than about half a million filled cells.
func Read(data []byte) (sheets []Sheet, err error) {
	defer func() {
		// The library trusts the indexes in a workbook, and panics at some that are damaged.
		if recover() != nil {
			sheets, err = nil, errDamaged
		}
	}()
	if err := checkSize(data); err != nil {
		return nil, err
	}
	// With both limits alike, nothing is unpacked into a temporary file.
	options := excelize.Options{RawCellValue: true, UnzipSizeLimit: mostBytes, UnzipXMLSizeLimit: mostBytes}
	book, err := excelize.OpenReader(bytes.NewReader(data), options)
	if err != nil {
		return nil, errDamaged
	}
	defer func() { _ = book.Close() }()
	left := budget{cells: mostCells, bytes: mostBytes}
	for _, name := range book.GetSheetList() {
		hiddenRows := map[int]bool{}
		rows, err := readSheet(book, name, &left, hiddenRows)
		if err != nil {
			return nil, fmt.Errorf("sheet %q: %w", name, err)
		}
		visible, _ := book.GetSheetVisible(name) // It fails only for a name that readSheet has refused.
		sheets = append(sheets, Sheet{Name: name, Rows: rows, Hidden: !visible, HiddenRows: hiddenRows})
	}
	if sheets == nil {
		return nil, errDamaged
	}
	return sheets, nil
}

func checkSize(data []byte) error {
	if len(data) > mostBytes {
		return errTooLarge
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return errDamaged
	}
	var size uint64
	var sheetNodes, otherNodes, longestRow, longestText int
	for _, part := range archive.File {
		size += min(part.UncompressedSize64, mostBytes+1)
		if size > mostBytes {
			return errTooLarge
		}
		content, err := unpack(part)
		switch {
		case err != nil:
			return errDamaged
		case strings.HasPrefix(part.Name, "xl/worksheets/sheet"):
			sheetNodes += nodes(content)
			longestRow = max(longestRow, longestPiece(content, "row>"))
		default:
			otherNodes += nodes(content)
		}
		if strings.EqualFold(part.Name, "xl/sharedStrings.xml") {
			longestText = longestPiece(content, "si>")
		}
	}
	// Each cell of a row may name the longest of the shared texts, and gets a copy of it.
	const shortestCell = len(`<c t="s"><v>0</v></c>`)
	rowText := int64(longestRow/shortestCell) * int64(longestText)
	if sheetNodes > mostSheetNodes || otherNodes > mostOtherNodes || rowText > mostRowText {
		return errTooLarge
	}
	return nil
}

// unpack fails where a part is longer than the archive says.
func unpack(part *zip.File) ([]byte, error) {
	content, err := part.Open()
	if err != nil {
		return nil, err
	}
	return io.ReadAll(content)
}

// nodes counts the tags and attributes of XML.
func nodes(xml []byte) int { return bytes.Count(xml, []byte("<")) + bytes.Count(xml, []byte("=")) }

func longestPiece(xml []byte, separator string) (longest int) {
	for piece := range bytes.SplitSeq(xml, []byte(separator)) {
		longest = max(longest, len(piece))
	}
	return longest
}

// budget is what the rest of a workbook may still hold.
type budget struct{ cells, bytes int }

func readSheet(book *excelize.File, name string, left *budget, hidden map[int]bool) (rows [][]string, err error) {
	stream, err := book.Rows(name)
	if err != nil {
		return nil, errDamaged
	}
	width := 1
	used := 0
	for stream.Next() {
		row, err := stream.Columns()
		if err != nil {
			return nil, errDamaged
		}
		if len(row) > 0 && stream.GetRowOpts().Hidden {
			hidden[len(rows)] = true
		}
		rows = append(rows, row)
		width = max(width, len(row))
		if len(row) > 0 {
			used = len(rows)
		}
		for _, text := range row {
			left.bytes -= len(text)
		}
		if max(used*width, len(rows)) > left.cells || left.bytes < 0 {
			return nil, errTooLarge
		}
	}
	if stream.Close() != nil {
		return nil, errDamaged
	}
	left.cells -= max(used*width, len(rows))
	rows = rows[:used]
	for i, row := range rows {
		rows[i] = append(row, make([]string, width-len(row))...)
	}
	return rows, nil
}
