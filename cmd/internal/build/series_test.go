package build

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/sudokubook/sudokubook/cmd/internal/store"
)

// shelf is a publisher's folder, with a folder for each volume and a template that they share.
type shelf struct {
	*testing.T
	files files
}

const findSiblings = `exclude: "*/*.lock.json"`

func newShelf(t *testing.T, exclude string) *shelf {
	template := "seed: 5\npuzzles: {count: 12, size: 4, difficulty: beginner}\n" + exclude
	return &shelf{t, files{"house.yaml": template}}
}

// build builds a folder's book, with more lines in its spec. It returns its puzzles, sorted, and the remarks.
func (s *shelf) build(folder, lines string) (puzzles []string, said string) {
	s.Helper()
	path := folder + "/book.yaml"
	memory := store.NewMemory(with(s.files, path, "template: ../house.yaml\noutput: book.txt\n"+lines))
	source, err := Load(memory, nil, path)
	s.must(err)
	plan, remarks, err := source.Plan(s.Context(), fixedOptions(), Workers{})
	s.must(err)
	filled, err := plan.Fill(s.Context(), Workers{})
	s.must(err)
	for file, err := range filled.Render(s.Context(), Workers{}) {
		s.must(err)
		s.files[strings.ReplaceAll(file.Path, `\`, "/")] = string(file.Data)
	}
	for _, record := range recordsIn(s.T, s.files[folder+"/"+lockPath]) {
		puzzles = append(puzzles, record.Givens)
	}
	slices.Sort(puzzles)
	return puzzles, remarks.Error()
}

func (s *shelf) must(err error) {
	s.Helper()
	if err != nil {
		s.Fatal(err)
	}
}

func (s *shelf) copyLock(from, to string) { s.files[to+"/"+lockPath] = s.files[from+"/"+lockPath] }

func volume(number int) string { return fmt.Sprintf("series: {name: Seasons, volume: %d}\n", number) }

func TestVolumesShareNoPuzzleInAnyOrder(t *testing.T) {
	s := newShelf(t, findSiblings)
	first := map[int][]string{}
	var all []string
	for i, number := range []int{3, 1, 4, 2} {
		puzzles, said := s.build(fmt.Sprint("v", number), volume(number))
		if strings.Contains(said, "matches no other book's file") != (i == 0) {
			t.Errorf("build %d says: %s", i+1, said)
		}
		first[number] = puzzles
		all = append(all, puzzles...)
	}
	slices.Sort(all)
	if different := len(slices.Compact(all)); different != 48 {
		t.Errorf("the volumes have %d different puzzles, want 48", different)
	}
	for number, want := range first {
		if got, said := s.build(fmt.Sprint("v", number), volume(number)); !slices.Equal(got, want) || said != "" {
			t.Errorf("volume %d has changed, or says: %s", number, said)
		}
	}
}

func TestTheVolumeEntersTheSeed(t *testing.T) {
	s := newShelf(t, "")
	one, _ := s.build("a", volume(1))
	two, _ := s.build("b", volume(2))
	again, _ := s.build("c", "series: {name: Another name, volume: 2}")
	if slices.Equal(one, two) || !slices.Equal(two, again) {
		t.Errorf("volume 1 has %v, volume 2 has %v and then %v", one, two, again)
	}
}

func TestACopiedFolderGetsNewPuzzlesAndTheFirstKeepsItsOwn(t *testing.T) {
	for _, exclude := range []string{findSiblings, ""} {
		s := newShelf(t, exclude)
		one, _ := s.build("a", volume(1))
		s.copyLock("a", "b")
		kept, said := s.build("a", volume(1))
		if !slices.Equal(kept, one) || strings.Contains(said, "keeps 12 puzzles that") != (exclude != "") {
			t.Errorf("beside its copy, volume 1 has changed, or says: %s", said)
		}
		two, said := s.build("b", volume(2))
		isInOne := func(puzzle string) bool { return slices.Contains(one, puzzle) }
		if slices.ContainsFunc(two, isInOne) || !strings.Contains(said, "last built as volume 1") {
			t.Errorf("the copy repeats a puzzle, or says: %s", said)
		}
		for _, lines := range []string{"", "exclude: ../b/book.lock.json"} {
			if kept, said := s.build("a", volume(1)+lines); !slices.Equal(kept, one) || said != "" {
				t.Errorf("with %q, volume 1 has changed, or says: %s", lines, said)
			}
		}
		if back, _ := s.build("b", volume(1)); !slices.Equal(back, one) {
			t.Error("the old number does not bring the old puzzles back")
		}
	}
}

func TestABookInPrintKeepsItsPuzzlesWhenItJoinsOrLeavesASeries(t *testing.T) {
	s := newShelf(t, "")
	want, _ := s.build("a", "")
	for i, lines := range []string{volume(2), volume(2), ""} {
		got, said := s.build("a", lines)
		if !slices.Equal(got, want) || strings.Contains(said, "build with --fresh") != (i == 0) {
			t.Errorf("build %d has other puzzles, or says: %s", i+1, said)
		}
	}
}

func TestPatternsFindFiles(t *testing.T) {
	memory := store.NewMemory(files{
		"s [1]/a/book.lock.json": "", "s [1]/b/B.LOCK.json": "", "s [1]/b/._b.lock.json": "", "s [1]/b/b.json": "",
		"s [1]/c/d.lock.json/e": "", "s [1]/c/deep/f.lock.json": "",
		"s [1]/a/book.yaml": `{puzzles: {}, exclude: ['..\*\*.lock.json', "../?/deep/f.lock.json"]}`,
	})
	source, err := Load(memory, nil, "s [1]/a/book.yaml")
	if err != nil {
		t.Fatal(err)
	}
	got := fmt.Sprint(source.spec.Exclude[0].Files, source.spec.Exclude[1].Files)
	want := "[s [1]/a/book.lock.json s [1]/b/B.LOCK.json] [s [1]/c/deep/f.lock.json]"
	if strings.ReplaceAll(got, `\`, "/") != want {
		t.Errorf("found %s, want %s", got, want)
	}
}
