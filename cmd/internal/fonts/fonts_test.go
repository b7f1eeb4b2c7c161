package fonts

import (
	"bytes"
	"errors"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"sync"
	"testing"

	"github.com/go-text/typesetting/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gobolditalic"
	"golang.org/x/image/font/gofont/goitalic"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/goregular"

	"github.com/sudokubook/sudokubook/cmd/internal/store"
)

func goFonts() *store.Memory {
	return store.NewMemory(map[string]string{
		"fonts/Go-Bold.TTF":       string(gobold.TTF),
		"fonts/Go-BoldItalic.ttf": string(gobolditalic.TTF),
		"fonts/Go-Damaged.ttf":    string(goregular.TTF[:100]),
		"fonts/Go-Regular.ttf":    string(goregular.TTF),
		"fonts/Go-Mono.ttf":       string(gomono.TTF),
		"fonts/more/italic.ttf":   string(goitalic.TTF),
	})
}

func readAll(files store.Files, path string) ([]byte, error) {
	file, err := files.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	return io.ReadAll(file)
}

func fontsFolder() []string { return []string{"fonts", "missing"} }

func familiesWith(finder *Finder, char rune) (names []string) {
	for found := range finder.WithCharacter(char) {
		names = append(names, found.Name)
	}
	return names
}

func TestFamilyByName(t *testing.T) {
	finder := NewFinder(goFonts(), fontsFolder, readAll)
	for name, want := range map[string][][]byte{
		"Go":       {goregular.TTF, gobold.TTF, goitalic.TTF},
		"GOMONO":   {gomono.TTF},
		"go-mono":  {gomono.TTF},
		"Go  Mono": {gomono.TTF},
	} {
		got, err := finder.Family(name)
		if err != nil || !slices.EqualFunc(got.Files, want, bytes.Equal) {
			t.Errorf("%s: %d files, %v", name, len(got.Files), err)
		}
	}
	for name, want := range map[string]string{"Go Mnoo": "Go Mono", "Garamond": ""} {
		_, err := finder.Family(name)
		if unknown, is := errors.AsType[*UnknownError](err); !is || unknown.Nearest != want {
			t.Errorf("%s: %#v, want the suggestion %q", name, err, want)
		}
	}
}

func TestFamiliesByCharacterAreReadOnceAndOnlyWhenAsked(t *testing.T) {
	scans := 0
	reads := map[string]int{}
	folders := func() []string {
		scans++
		return fontsFolder()
	}
	finder := NewFinder(goFonts(), folders, func(files store.Files, path string) ([]byte, error) {
		reads[filepath.Base(path)]++
		return readAll(files, path)
	})
	if scans != 0 {
		t.Error("it scanned before it was asked")
	}
	if got := familiesWith(finder, 'অ'); got != nil || len(reads) > 0 {
		t.Errorf("for Bengali it offers %v, and read %v", got, reads)
	}
	var group sync.WaitGroup
	for range 4 {
		group.Go(func() {
			if got := familiesWith(finder, 'Ж'); !slices.Equal(got, []string{"Go", "Go Mono"}) {
				t.Errorf("for Cyrillic it offers %v", got)
			}
		})
	}
	group.Wait()
	if scans != 1 || reads["Go-Regular.ttf"] != 1 || reads["Go-BoldItalic.ttf"] != 0 {
		t.Errorf("%d scans, and the reads %v", scans, reads)
	}
}

func TestFilesBeyondTheLimitAreNotOffered(t *testing.T) {
	tooLarge := errors.New("too large")
	finder := NewFinder(goFonts(), fontsFolder, func(store.Files, string) ([]byte, error) { return nil, tooLarge })
	if _, err := finder.Family("Go"); !errors.Is(err, tooLarge) || familiesWith(finder, 'a') != nil {
		t.Errorf("the error is %v, and the offers are %v", err, familiesWith(finder, 'a'))
	}
}

func TestPlainFamiliesComeFirst(t *testing.T) {
	want := []string{
		"Noto Sans Tamil", "Noto Sans Grantha", "Nirmala UI", "Tamil Sangam MN", "DejaVu Sans", "Akshar",
		"Noto Serif Tamil", "Noto Sans Mono", "Droid Sans Fallback",
	}
	var faces []face
	for _, name := range slices.Backward(want) {
		faces = append(faces, face{family: name, Aspect: font.Aspect{Style: font.StyleNormal, Weight: 400}})
		if name != "Noto Sans Grantha" {
			faces = append(faces, face{family: name, Aspect: font.Aspect{Style: font.StyleNormal, Weight: 700}})
		}
	}
	var got []string
	for _, f := range groupFamilies(nil, faces) {
		got = append(got, f.name)
	}
	if !slices.Equal(got, want) {
		t.Errorf("the order is %q", got)
	}
}

func TestRelativesShareFolderAndFamily(t *testing.T) {
	files := store.NewMemory(map[string]string{
		"f/MyFont-Regular.ttf": string(goregular.TTF),
		"f/MyFont-Bold.ttf":    string(gobold.TTF),
		"f/MyFont-Mono.ttf":    string(gomono.TTF),
		"f/MyFont-Broken.ttf":  "no font",
		"f/Other-Italic.ttf":   string(goitalic.TTF),
		"MyFont-Italic.ttf":    string(goitalic.TTF),
	})
	name, paths := Relatives(files, filepath.FromSlash("f/MyFont-Regular.ttf"))
	if name != "Go" || !slices.Equal(paths, []string{filepath.FromSlash("f/MyFont-Bold.ttf")}) {
		t.Errorf("the family is %q, with %q", name, paths)
	}
}

func TestSystemFoldersNeedNoCacheAndSurviveALoop(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only Linux lets a test choose the font folders")
	}
	data := t.TempDir()
	folder := filepath.Join(data, "fonts")
	file := filepath.Join(folder, "mono.ttf")
	err := errors.Join(
		os.Mkdir(folder, 0o700),
		os.WriteFile(file, gomono.TTF, 0o600),
		os.Symlink(folder, filepath.Join(folder, "loop")),
	)
	if err != nil {
		t.Fatal(err)
	}
	t.Setenv("XDG_DATA_DIRS", data)
	t.Setenv("XDG_CACHE_HOME", file) // No folder can be made there.
	if got, err := NewFinder(store.Disk{}, SystemFolders, readAll).Family("go mono"); got.Name != "Go Mono" {
		t.Errorf("the family is %q: %v", got.Name, err)
	}
}

// BenchmarkNoFontHasIt is the worst case: a scan of this computer, and a look at every family's characters.
func BenchmarkNoFontHasIt(b *testing.B) {
	for b.Loop() {
		familiesWith(NewFinder(store.Disk{}, SystemFolders, readAll), '\U0010fff0')
	}
}
