package app

import (
	"context"

	"github.com/sudokubook/sudokubook/cmd/internal/build"
	"github.com/sudokubook/sudokubook/cmd/internal/roster"
)

// classList is a book's roster as it was read. The plan has its problems.
type classList struct {
	Pupils  []pupil      `json:"pupils"`
	Columns []column     `json:"columns"`
	Skipped []skippedRow `json:"skipped"`
}

type pupil struct {
	Row   int    `json:"row"`
	Name  string `json:"name"`
	Group string `json:"group"`
	Level string `json:"level"`
	Size  int    `json:"size"`
}

type column struct {
	Letter string     `json:"letter"`
	Header string     `json:"header"`
	Use    roster.Use `json:"use"`
}

type skippedRow struct {
	Row    int    `json:"row"`
	Text   string `json:"text"`
	Reason string `json:"reason"`
}

func (a *App) roster(_ context.Context, args bookArgs) (classList, error) {
	list := classList{[]pupil{}, []column{}, []skippedRow{}}
	source, err := build.Load(a.Store, nil, string(args.Book))
	if err != nil {
		return list, err
	}
	read := source.Roster()
	for _, p := range read.Pupils {
		described := pupil{Row: p.Place.Line, Name: p.Name, Group: p.Group, Size: p.Size}
		if p.Level != 0 {
			described.Level = p.Level.String()
		}
		list.Pupils = append(list.Pupils, described)
	}
	for _, c := range read.Columns {
		list.Columns = append(list.Columns, column(c))
	}
	for _, row := range read.Skipped {
		list.Skipped = append(list.Skipped, skippedRow{row.Place.Line, row.Text, row.Reason})
	}
	return list, nil
}
