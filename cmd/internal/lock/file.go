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
	l, err := file.newLock()
	if err != nil {
		return nil, err
	}
	for i, set := range file.Sets {
		if l.byKey[set.Key] != nil {
			return nil, fmt.Errorf("set %d is there twice", i)
		}
		*l.Set(set.Key) = set
	}
	for i := range file.Retired {
		file.Retired[i].Number = 0
	}
	if err := l.addRecords(slices.Concat(file.Puzzles, file.Retired)); err != nil {
		return nil, err
	}
	for i, set := range l.Sets {
		if err := set.check(); err != nil {
			return nil, fmt.Errorf("set %d %w", i, err)
		}
	}
	return l, nil
}

func (h header) newLock() (*Lock, error) {
	date, err := time.Parse(time.DateOnly, h.Date)
	ours := h.Format == puzzlefile.FormatName && h.Version >= 1
	if err != nil || !ours || len(h.Seeds) == 0 {
		return nil, errors.New("its header is not that of a lock")
	}
	l := New()
	l.Seed = h.Seed
	l.Seeds = h.Seeds
	l.Date = date
	return l, nil
}

// addRecords gives each set its entries, oldest first.
func (l *Lock) addRecords(records []record) error {
	slices.SortStableFunc(records, func(a, b record) int { return a.Entry - b.Entry })
	for _, r := range records {
		puzzle, err := r.Graded()
		if err != nil {
			return fmt.Errorf("puzzle %d: %w", r.Number, err)
		}
		hasSet := r.Set >= 0 && r.Set < len(l.Sets)
		if !hasSet || r.Entry != len(l.Sets[r.Set].Entries) || r.Slot < 0 {
			return fmt.Errorf("set %d has lost a puzzle, or has one twice", r.Set)
		}
		l.Sets[r.Set].Add(&Entry{Graded: puzzle, Number: r.Number, Slot: r.Slot, Replaced: r.Replaced})
	}
	return nil
}

func (s *Set) check() error {
	filled := make([]bool, len(s.Order))
	for _, at := range s.Order {
		if at < 0 || at >= len(s.Entries) {
			return errors.New("has lost a puzzle")
		}
		if s.File {
			continue
		}
		slot := s.Entries[at].Slot
		if slot >= len(filled) || filled[slot] {
			return errors.New("has its puzzles out of order")
		}
		filled[slot] = true
	}
	for _, entry := range s.Entries {
		if !s.File && !s.describes(entry) {
			return errors.New("has a puzzle of another kind or level")
		}
	}
	if len(s.Order) == 0 && (s.Published || s.Position > 0) {
		return errors.New("is empty")
	}
	return nil
}

func (k Key) describes(entry *Entry) bool {
	kind := entry.Shape.Kind()
	return kind.Size == k.Size && kind.Variant.String() == k.Variant && entry.Level.String() == k.Difficulty
}

// Bytes writes the lock with a line for each set and puzzle, so that its changes can be read.
func (l *Lock) Bytes() ([]byte, error) {
	var printed, retired []record
	for s, set := range l.Sets {
		for e, entry := range set.Entries {
			r := record{puzzlefile.NewRecord(entry.Number, entry.Graded), s, e, entry.Slot, entry.Replaced}
			r.Edition = puzzlefile.Edition(set.Edition)
			if entry.Number > 0 {
				printed = append(printed, r)
			} else {
				retired = append(retired, r)
			}
		}
	}
	slices.SortFunc(printed, func(a, b record) int { return a.Number - b.Number })
	head, err := json.Marshal(header{
		Format:  puzzlefile.FormatName,
		Version: puzzlefile.Version,
		Seed:    l.Seed,
		Seeds:   l.Seeds,
		Date:    l.Date.Format(time.DateOnly),
	})
	file := bytes.NewBuffer(bytes.TrimSuffix(head, []byte("}")))
	err = errors.Join(err,
		writeList(file, "puzzles", printed),
		writeList(file, "retired", retired),
		writeList(file, "sets", l.Sets),
	)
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
