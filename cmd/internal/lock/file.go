package lock

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/sudokubook/sudokubook/solver/puzzlefile"
)

// The file is puzzle JSON with more fields. docs/files.md describes them.

type header struct {
	Format  string            `json:"format"`
	Version int               `json:"version"`
	Seed    uint64            `json:"seed"`
	Seeds   map[string]uint64 `json:"seeds"`
	Date    string            `json:"date"`
}

type record struct {
	puzzlefile.Record
	Set      int  `json:"set"`
	Entry    int  `json:"entry"`
	Slot     int  `json:"slot"`
	Replaced bool `json:"replaced,omitempty"`
}

// ErrNewer is the error for a lock that a later release wrote.
var ErrNewer = errors.New("it was written by a newer sudokubook")

// Parse reads a lock, and checks that it is whole.
func Parse(data []byte) (*Lock, error) {
	data, _, _ = transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	var file struct {
		header
		Sets             []Set
		Puzzles, Retired []record
	}
	err := json.Unmarshal(data, &file)
	if file.Format == puzzlefile.FormatName && file.Version > puzzlefile.Version {
		return nil, ErrNewer
	}
	if err != nil {
		return nil, errors.New("it is not the JSON of a lock")
	}
	l := New()
	l.Seed, l.Seeds = file.Seed, file.Seeds
	if l.Date, err = time.Parse(time.DateOnly, file.Date); err != nil || file.Format != puzzlefile.FormatName || file.Version < 1 || len(l.Seeds) == 0 {
		return nil, errors.New("its header is not that of a lock")
	}
	for i := range file.Sets {
		if *l.Set(file.Sets[i].Key) = file.Sets[i]; len(l.Sets) != i+1 {
			return nil, fmt.Errorf("set %d is there twice", i)
		}
	}
	for i := range file.Retired {
		file.Retired[i].Number = 0
	}
	records := slices.Concat(file.Puzzles, file.Retired)
	slices.SortStableFunc(records, func(a, b record) int { return a.Entry - b.Entry })
	for _, r := range records {
		puzzle, err := r.Graded()
		if err != nil {
			return nil, fmt.Errorf("puzzle %d: %w", r.Number, err)
		}
		if r.Set < 0 || r.Set >= len(l.Sets) || r.Entry != len(l.Sets[r.Set].Entries) || r.Slot < 0 {
			return nil, fmt.Errorf("set %d has lost a puzzle, or has one twice", r.Set)
		}
		l.Sets[r.Set].Entries = append(l.Sets[r.Set].Entries, &Entry{puzzle, r.Number, r.Slot, r.Replaced})
	}
	for i, set := range l.Sets {
		if err := set.check(); err != nil {
			return nil, fmt.Errorf("set %d %w", i, err)
		}
	}
	return l, nil
}

func (s *Set) check() error {
	slots := make([]bool, len(s.Order))
	for _, at := range s.Order {
		if at < 0 || at >= len(s.Entries) {
			return errors.New("has lost a puzzle")
		}
		slot := s.Entries[at].Slot
		if !s.File && (slot >= len(slots) || slots[slot]) {
			return errors.New("has its puzzles out of order")
		} else if !s.File {
			slots[slot] = true
		}
	}
	for _, entry := range s.Entries {
		kind := entry.Shape.Kind()
		if !s.File && (kind.Size != s.Size || kind.Variant.String() != s.Variant || entry.Level.String() != s.Difficulty) {
			return errors.New("has a puzzle of another kind or level")
		}
	}
	if len(s.Order) == 0 && (s.Published || s.Position > 0) {
		return errors.New("is empty")
	}
	return nil
}

// Bytes writes the lock with a line for each set and puzzle, so that its changes can be read.
func (l *Lock) Bytes() ([]byte, error) {
	var printed, retired []record
	for s, set := range l.Sets {
		for e, entry := range set.Entries {
			r := record{puzzlefile.NewRecord(entry.Number, entry.Graded), s, e, entry.Slot, entry.Replaced}
			if r.Edition = puzzlefile.Edition(set.Edition); entry.Number > 0 {
				printed = append(printed, r)
			} else {
				retired = append(retired, r)
			}
		}
	}
	slices.SortFunc(printed, func(a, b record) int { return a.Number - b.Number })
	head, err := json.Marshal(header{puzzlefile.FormatName, puzzlefile.Version, l.Seed, l.Seeds, l.Date.Format(time.DateOnly)})
	file := bytes.NewBuffer(bytes.TrimSuffix(head, []byte("}")))
	err = errors.Join(err, writeList(file, "puzzles", printed), writeList(file, "retired", retired), writeList(file, "sets", l.Sets))
	file.WriteString("}\n")
	return file.Bytes(), err
}

func writeList[T any](file *bytes.Buffer, name string, items []T) error {
	fmt.Fprintf(file, ",\n%q:[", name)
	for i, item := range items {
		line, err := json.Marshal(item)
		if err != nil {
			return err
		}
		if i > 0 {
			file.WriteByte(',')
		}
		file.WriteByte('\n')
		file.Write(line)
	}
	file.WriteString("\n]")
	return nil
}
