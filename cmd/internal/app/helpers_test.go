package app

import (
	"encoding/json"
	"testing"
	"time"

	"github.com/sudokubook/sudokubook/cmd/internal/store"
)

// args are those of a call.
type args = map[string]any

var theBook = args{"book": "b/book.yaml"}

// tested is an app on a store in memory.
type tested struct {
	testing.TB
	*App
	memory *store.Memory
}

func newApp(tb testing.TB, files map[string]string) tested {
	memory := store.NewMemory(files)
	drawn := uint64(0)
	a := New(World{
		Store: memory,
		Jobs:  2,
		Now:   func() time.Time { return time.Date(2026, time.December, 1, 9, 0, 0, 0, time.UTC) },
		DrawSeed: func() uint64 {
			drawn++
			return drawn
		},
	})
	tb.Cleanup(a.Close)
	return tested{tb, a, memory}
}

func (a tested) try(name string, given args, body []byte) (Reply, error) {
	encoded, _ := json.Marshal(given)
	return a.Call(a.Context(), Request{Name: name, Args: encoded, Body: body})
}

func (a tested) bytes(name string, given args, body []byte) []byte {
	a.Helper()
	reply, err := a.try(name, given, body)
	if err != nil {
		a.Fatalf("%s: %v", name, err)
	}
	return reply.Data
}

// ask makes a call, and reads its JSON as the browser would.
func ask[Result any](a tested, name string, given args) (result Result) {
	a.Helper()
	if err := json.Unmarshal(a.bytes(name, given, nil), &result); err != nil {
		a.Fatalf("%s: %v", name, err)
	}
	return result
}

// shown is what the tests read of a plan. The app's own types refuse the empty paths that a reply may have.
type shown struct {
	Stamp    string
	IsValid  bool
	Problems []struct{ Severity, Key, Message string }
	Outline  struct {
		ID      string
		Outputs []struct {
			Files []struct {
				Path  string
				Pages int
			}
		}
		Days []struct {
			Date                            string
			IsInBuild, IsBuilt, IsPublished bool
		}
	}
}

type drawn struct {
	SVG              string
	IsDraft, IsStale bool
	Grids            []grid
}

func (a tested) pageOf(plan shown, page int, wait bool) drawn {
	a.Helper()
	file := plan.Outline.Outputs[0].Files[0].Path
	return ask[drawn](a, "page", args{
		"book": theBook["book"], "id": plan.Outline.ID, "file": file, "page": page, "wait": wait,
	})
}

func (a tested) write(text string) {
	a.Helper()
	base := ask[specText](a, "read", theBook).Version
	ask[saveResult](a, "save", args{"book": theBook["book"], "text": text, "base": base})
}

func (a tested) mustBuild(given args) {
	a.Helper()
	given["book"] = theBook["book"]
	if reply := a.bytes("build", given, nil); !decoded[struct{ IsBuilt bool }](reply).IsBuilt {
		a.Fatalf("%s", reply)
	}
}

func decoded[Result any](reply []byte) (result Result) {
	_ = json.Unmarshal(reply, &result) // The zero result fails the test.
	return result
}
