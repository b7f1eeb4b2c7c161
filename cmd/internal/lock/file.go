package lock

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/sudokubook/sudokubook/solver/puzzlefile"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// The file is puzzle JSON with more fields. docs/files.md describes them.

type header struct {
	Format  string            `json:"format"`
	Version int               `json:"version"`
	Seed    uint64            `json:"seed"`
	Seeds   map[string]uint64 `json:"seeds"`
	Date    string            `json:"date"`
	Volume  int               `json:"volume,omitempty"`

	FirstNumber int `json:"first_number,omitempty"`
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

var errNotJSON = errors.New("it is not the JSON of a lock")

// Parse reads a lock, and checks that it is whole.
func Parse(data []byte) (*Lock, error) {
	data, _, _ = transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	var file struct {
		header
		Sets, Puzzles, Retired json.RawMessage

		Issues []Issue
		Files  []File
		Undo   *Undo
	}
	err := json.Unmarshal(data, &file)
	if file.Format == puzzlefile.FormatName && file.Version > puzzlefile.NewestVersion {
		return nil, ErrNewer
	}
	if err != nil {
		return nil, errNotJSON
	}
	l, err := file.newLock()
	if err != nil {
		return nil, err
	}
	if err := readList(file.Sets, l.addSet); err != nil {
		return nil, err
	}
	if err := l.addRecords(file.Puzzles, file.Retired); err != nil {
		return nil, err
	}
	for i, set := range l.Sets {
		if err := set.check(); err != nil {
			return nil, fmt.Errorf("set %d %w", i, err)
		}
	}
	for _, issue := range file.Issues {
		l.Issues[issue.Date] = issue
	}
	for _, written := range file.Files {
		l.Files[written.Path] = written
	}
	l.Undo = file.Undo
	if !l.isSound() {
		return nil, errors.New("it speaks of a puzzle that it does not have")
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
	l.Volume = h.Volume
	l.FirstNumber = h.FirstNumber
	return l, nil
}

// readList decodes a list one item at a time, since all of a large lock's would take several times its size.
func readList[T any](list json.RawMessage, add func(T) error) error {
	decoder := json.NewDecoder(bytes.NewReader(list))
	if start, _ := decoder.Token(); start != nil && start != json.Delim('[') {
		return errNotJSON
	}
	for decoder.More() {
		var item T
		if decoder.Decode(&item) != nil {
			return errNotJSON
		}
		if err := add(item); err != nil {
			return err
		}
	}
	return nil
}

func (l *Lock) addSet(set Set) error {
	if l.byKey[set.Key] != nil {
		return fmt.Errorf("set %d is there twice", len(l.Sets))
	}
	set.index = len(l.Sets)
	*l.Set(set.Key) = set
	return nil
}

// placedEntry is an entry with the index of its set, and its own index in that.
type placedEntry struct {
	*Entry
	set, index int
}

// addRecords gives each set its entries, oldest first.
func (l *Lock) addRecords(printed, retired json.RawMessage) error {
	var entries []placedEntry
	addPrinted := func(r record) error {
		puzzle, err := r.Graded()
		if err != nil {
			return fmt.Errorf("puzzle %d: %w", r.Number, err)
		}
		entry := &Entry{Graded: puzzle, Number: r.Number, Slot: r.Slot, Replaced: r.Replaced}
		entries = append(entries, placedEntry{entry, r.Set, r.Entry})
		return nil
	}
	addRetired := func(r record) error {
		r.Number = 0
		return addPrinted(r)
	}
	if err := cmp.Or(readList(printed, addPrinted), readList(retired, addRetired)); err != nil {
		return err
	}
	slices.SortStableFunc(entries, func(a, b placedEntry) int { return cmp.Compare(a.index, b.index) })
	for _, e := range entries {
		hasSet := e.set >= 0 && e.set < len(l.Sets)
		if !hasSet || e.index != len(l.Sets[e.set].Entries) || e.Slot < 0 {
			return fmt.Errorf("set %d has lost a puzzle, or has one twice", e.set)
		}
		l.Sets[e.set].Add(e.Entry)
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

// version is the lowest that holds the lock, so that as many releases as possible can read it.
func (l *Lock) version() int {
	var rules sudoku.Variant
	for _, set := range l.Sets {
		hasNewKey := set.Effort != "" || set.Climb != "" || set.Volume != 0 || set.Shared || set.Date != ""
		if hasNewKey || set.Delay() > 1 || set.Prize > 0 {
			return puzzlefile.NewestVersion // A reader of version 1 would misread such a set.
		}
		for _, entry := range set.Entries {
			rules |= entry.Shape.Kind().Variant
		}
	}
	return puzzlefile.VersionFor(rules)
}

// Bytes writes the lock with a line for each set and puzzle, so that its changes can be read.
func (l *Lock) Bytes() ([]byte, error) {
	var printed, retired []placedEntry
	for s, set := range l.Sets {
		for e, entry := range set.Entries {
			if entry.Number > 0 {
				printed = append(printed, placedEntry{entry, s, e})
			} else {
				retired = append(retired, placedEntry{entry, s, e})
			}
		}
	}
	slices.SortFunc(printed, func(a, b placedEntry) int { return a.Number - b.Number })
	head, err := json.Marshal(header{
		Format:  puzzlefile.FormatName,
		Version: l.version(),
		Seed:    l.Seed,
		Seeds:   l.Seeds,
		Date:    l.Date.Format(time.DateOnly),
		Volume:  l.Volume,

		FirstNumber: l.FirstNumber,
	})
	file := bytes.NewBuffer(bytes.TrimSuffix(head, []byte("}")))
	err = errors.Join(err,
		writeList(file, "puzzles", printed, l.encodeEntry),
		writeList(file, "retired", retired, l.encodeEntry),
		writeList(file, "sets", l.Sets, encode),
		writeMap(file, "issues", l.Issues),
		writeMap(file, "files", l.Files),
	)
	if l.Undo != nil {
		undo, undoErr := encode(l.Undo)
		err = errors.Join(err, undoErr)
		fmt.Fprintf(file, ",\n\"undo\":%s", undo)
	}
	file.WriteString("}\n")
	return file.Bytes(), err
}

func (l *Lock) encodeEntry(e placedEntry) ([]byte, error) {
	r := record{puzzlefile.NewRecord(e.Number, e.Graded), e.set, e.index, e.Slot, e.Replaced}
	r.Edition = puzzlefile.Edition(l.Sets[e.set].Edition)
	r.Date = l.Sets[e.set].Date
	return json.Marshal(r)
}

func encode[T any](item T) ([]byte, error) { return json.Marshal(item) }

// writeMap lists a map's values in the order of their keys, if it has any.
func writeMap[T any](file *bytes.Buffer, name string, items map[string]T) error {
	if len(items) == 0 {
		return nil
	}
	var sorted []T
	for _, key := range slices.Sorted(maps.Keys(items)) {
		sorted = append(sorted, items[key])
	}
	return writeList(file, name, sorted, encode)
}

func writeList[T any](file *bytes.Buffer, name string, items []T, encode func(T) ([]byte, error)) error {
	fmt.Fprintf(file, ",\n%q:[", name)
	for i, item := range items {
		line, err := encode(item)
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
