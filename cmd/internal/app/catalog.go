package app

import (
	"context"
	"time"
)

// catalogResult is what the app can offer, whatever the book.
type catalogResult struct {
	Folder string `json:"folder"`
	Today  string `json:"today"`
}

func (a *App) catalog(context.Context, struct{}) (catalogResult, error) {
	return catalogResult{Folder: a.Folder, Today: a.Now().Format(time.DateOnly)}, nil
}
