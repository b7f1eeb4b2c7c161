package puzzlefile

import (
	"encoding/csv"
	"strings"

	"github.com/sudokubook/sudokubook/solver/puzzlefile/xlsx"
)

// readWorkbook reads each sheet of an .xlsx file as the CSV that it would be saved as.
func readWorkbook(data []byte, emit emitter) {
	sheets, err := xlsx.Read(data)
	if err != nil {
		emit(fault(err).at(1))
		return
	}
	for _, sheet := range sheets {
		reader := textReader{
			block:          block{isOpenEnded: true},
			underSolutions: solutionLabel.MatchString(sheet.Name),
			emit: func(f find) bool {
				f.Sheet = sheet.Name
				return emit(f)
			},
		}
		reader.read(asCSV(sheet.Rows))
		if reader.stopped {
			return
		}
	}
}

// asCSV keeps each row on one line, so that a line's number is the row's.
func asCSV(rows [][]string) string {
	var text strings.Builder
	writer := csv.NewWriter(&text)
	for _, fields := range rows {
		for i, field := range fields {
			fields[i] = strings.Join(strings.Fields(field), " ")
		}
		_ = writer.Write(fields) // A strings.Builder never fails.
	}
	writer.Flush()
	return text.String()
}
