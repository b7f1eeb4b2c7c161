package app

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/sudokubook/sudokubook/templates"
)

const smallBook = "parts: [puzzles]\npuzzles: [{count: 6, difficulty: easy}]\noutput: [book.pdf, 'p{page}.svg']\n"

func TestThePagesThatWereSeenAreTheOnesThatAreBuilt(t *testing.T) {
	a := newApp(t, map[string]string{"b/book.yaml": smallBook})
	a.pageOf(ask[shown](a, "plan", theBook), 0, true)
	a.write("title: Changed\n" + smallBook)
	plan := ask[shown](a, "plan", theBook)
	var seen []string
	for page := range 3 {
		seen = append(seen, a.pageOf(plan, page, true).SVG)
	}
	if files := a.memory.Contents(); len(files) != 1 {
		t.Fatalf("the preview wrote %v", slices.Collect(maps.Keys(files)))
	}
	a.mustBuild(args{})
	for page, svg := range seen {
		if a.memory.Contents()[fmt.Sprintf("b/p%d.svg", page+1)] != svg {
			t.Errorf("page %d is not the one that was seen", page+1)
		}
	}
}

func TestAPuzzleIsReplacedByItsNumberInThePreview(t *testing.T) {
	a := newApp(t, map[string]string{"b/book.yaml": smallBook})
	pages := func() (svgs []string) {
		plan := ask[shown](a, "plan", theBook)
		return []string{a.pageOf(plan, 0, true).SVG, a.pageOf(plan, 1, true).SVG, a.pageOf(plan, 2, true).SVG}
	}
	before := pages()
	a.mustBuild(args{"replace": []int{3}})
	if after := pages(); after[0] != before[0] || after[1] == before[1] || after[2] != before[2] {
		t.Error("not just the second page has changed")
	}
	a.mustBuild(args{"undo": true})
	if !slices.Equal(pages(), before) {
		t.Error("the puzzle has not come back")
	}
}

func TestTheLastGoodPagesStayWhileTheSpecHasAnError(t *testing.T) {
	a := newApp(t, map[string]string{"b/book.yaml": smallBook})
	good := ask[shown](a, "plan", theBook)
	a.write(strings.Replace(smallBook, "easy", "esay", 1))
	bad := ask[shown](a, "plan", theBook)
	if bad.IsValid || bad.Problems[0].Key != "puzzles.0.difficulty" || a.pageOf(bad, 0, true).SVG == "" {
		t.Errorf("the plan is %+v", bad)
	}
	a.write(smallBook + "title: New\n")
	if plan := ask[shown](a, "plan", theBook); !plan.IsValid || !a.pageOf(good, 0, true).IsStale {
		t.Errorf("the plan is %+v", plan)
	}
}

func TestASaveNeverOverwritesWhatItHasNotSeen(t *testing.T) {
	a := newApp(t, map[string]string{"b/book.yaml": smallBook})
	seen := ask[specText](a, "read", theBook)
	stamp := ask[shown](a, "plan", theBook).Stamp
	a.write("title: From another tab\n" + smallBook)
	late := ask[saveResult](a, "save", args{"book": theBook["book"], "text": "title: Mine", "base": seen.Version})
	if late.IsSaved || !strings.Contains(late.Text, "another tab") || a.memory.Contents()["b/book.yaml"] != late.Text {
		t.Errorf("the late save gives %+v", late)
	}
	if ask[stampResult](a, "stamp", theBook).Stamp == stamp {
		t.Error("the stamp is the same")
	}
}

func TestNoCallTakesAPathOutOfTheFolder(t *testing.T) {
	a := newApp(t, nil)
	for name := range calls {
		for _, outside := range []string{"../book.yaml", "/book.yaml", "b/../../book.yaml"} {
			given := args{"book": outside, "file": outside, "files": []string{outside}, "starter": outside}
			_, err := a.try(name, given, []byte("text"))
			takesNoPath := slices.Contains([]string{"catalog", "place", "phrases", "books", "unpack"}, name)
			if !errors.Is(err, ErrBadCall) && !takesNoPath {
				t.Errorf("%s with %s: %v", name, outside, err)
			}
		}
	}
	if files := a.memory.Contents(); len(files) != 0 {
		t.Errorf("it wrote %v", files)
	}
}

func TestAnUploadOverwritesNothingAndStaysBesideItsBook(t *testing.T) {
	a := newApp(t, map[string]string{"b/book.yaml": smallBook, "b/logo.png": "old"})
	for _, c := range []struct{ name, content, want string }{
		{"logo.png", "old", "logo.png"},
		{"logo.png", "new", "logo-2.png"},
		{"book.yaml", "other", "book-2.yaml"},
		{"book.lock.json", "other", "book.lock-2.json"},
		{"../../up.csv", "names", "__.._up.csv"},
		{"CON.txt", "names", "_CON.txt"},
	} {
		reply := a.bytes("upload", args{"book": theBook["book"], "name": c.name}, []byte(c.content))
		if got := decoded[uploadResult](reply).Name; got != c.want || a.memory.Contents()["b/"+got] != c.content {
			t.Errorf("%s became %s", c.name, got)
		}
	}
}

func TestAPackedBookOpensWithItsLockAndItsFiles(t *testing.T) {
	a := newApp(t, map[string]string{
		"b/book.yaml": "template: ../house.yaml\nparts: [{text: intro.md}, puzzles]\noutput: book.json",
		"house.yaml":  "puzzles: [{count: 2, difficulty: easy}]",
		"b/intro.md":  "# Welcome",
		"b/other.txt": "not of the book",
	})
	a.mustBuild(args{})
	other := newApp(t, map[string]string{"mine/old.txt": "taken"})
	other.DrawSeed() // Its next seed is not that of the lock.
	opened := decoded[args](other.bytes("unpack", args{"name": "mine.zip"}, a.bytes("pack", theBook, nil)))
	other.bytes("build", opened, nil)
	files := other.memory.Contents()
	if opened["book"] != "mine-2/b/book.yaml" || files["mine-2/b/book.json"] != a.memory.Contents()["b/book.json"] {
		t.Errorf("it opened %v among %v", opened, slices.Sorted(maps.Keys(files)))
	}
	if _, isPacked := files["mine-2/b/other.txt"]; isPacked {
		t.Error("a file that the book does not name was packed")
	}
}

func TestAZipThatLeavesItsFolderOrSwellsIsRefused(t *testing.T) {
	zipOf := func(name string, size int) []byte {
		var packed bytes.Buffer
		archive := zip.NewWriter(&packed)
		spec, _ := archive.Create("book.yaml")
		_, _ = spec.Write([]byte(smallBook))
		entry, _ := archive.Create(name)
		_, _ = entry.Write(make([]byte, size))
		_ = archive.Close()
		return packed.Bytes()
	}
	a := newApp(t, nil)
	for want, data := range map[string][]byte{
		"outside":   zipOf("../up.txt", 1),
		"in it":     zipOf(`..\up.txt`, 1),
		"MB":        zipOf("large.txt", MostBytes),
		"is no zip": []byte("text"),
	} {
		if _, err := a.try("unpack", args{"name": "a.zip"}, data); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
	if files := a.memory.Contents(); len(files) != 0 {
		t.Errorf("it wrote %d files", len(files))
	}
}

func TestEachStarterMakesABookThatIsListed(t *testing.T) {
	a := newApp(t, map[string]string{"theme.yaml": "accent: teal", "broken.yaml": "title: [", ".hidden/a.yaml": ""})
	starters, _ := fs.ReadDir(templates.FS, starterFolder)
	for _, starter := range starters {
		plan := ask[shown](a, "plan", ask[args](a, "create", args{"starter": starter.Name()}))
		isFault := func(p struct{ Severity, Key, Message string }) bool { return p.Severity != "note" }
		if !plan.IsValid || slices.ContainsFunc(plan.Problems, isFault) {
			t.Errorf("%s: %+v", starter.Name(), plan.Problems)
		}
	}
	if listed := ask[[]listedBook](a, "books", args{}); len(starters) != 6 || len(listed) != 7 {
		t.Errorf("the books are %+v", listed)
	}
}

func TestACalendarShowsWhatIsPublished(t *testing.T) {
	const paper = "template: newspaper\npuzzles: [{difficulty: easy}]\neditions: {from: 2026-%s, to: 2026-%s}"
	a := newApp(t, map[string]string{"b/book.yaml": fmt.Sprintf(paper, "11-29", "12-01")})
	a.mustBuild(args{})
	a.write(fmt.Sprintf(paper, "11-30", "12-02"))
	const want = "[{2026-11-29 false true true} {2026-11-30 true true true} " +
		"{2026-12-01 true true false} {2026-12-02 true false false}]"
	if got := fmt.Sprint(ask[shown](a, "plan", theBook).Outline.Days); got != want {
		t.Errorf("the days are %s", got)
	}
}

func TestACancelledBuildWritesNothing(t *testing.T) {
	a := newApp(t, map[string]string{"b/book.yaml": smallBook})
	ctx, cancel := context.WithCancel(t.Context())
	a.Pause = cancel
	_, err := a.Call(ctx, Request{Name: "build", Args: []byte(`{"book": "b/book.yaml"}`)})
	if !errors.Is(err, context.Canceled) || len(a.memory.Contents()) != 1 {
		t.Errorf("%v, with %d files", err, len(a.memory.Contents()))
	}
}
