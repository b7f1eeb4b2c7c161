//go:build unix

package store

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func TestNoPathOrLinkLeadsOutOfAFolder(t *testing.T) {
	fillDisk(t)
	secret, _ := filepath.Abs("books/a.yaml")
	link(t, "../books/a.yaml", "own/file.yaml")
	link(t, "../books", "own/folder")
	link(t, secret, "own/absolute.yaml")
	link(t, "../books/missing.yaml", "own/broken.yaml")
	folder := openFolder(t, "own")
	for _, path := range []string{
		"../books/a.yaml", secret, "file.yaml", "folder/a.yaml", "folder/new.pdf", "absolute.yaml", "broken.yaml",
		"folder/../books/a.yaml", "new/../../books/a.yaml",
	} {
		if text, err := read(folder, path); err == nil || errors.Is(err, fs.ErrNotExist) {
			t.Errorf("%s reads as %q, %v", path, text, err)
		}
		if folder.Kind(path) != Missing || folder.SameFile(path, path) {
			t.Errorf("%s is seen to be there", path)
		}
		if _, err := folder.TakeTurn(t.Context(), path, func() {}); err == nil {
			t.Errorf("%s has a turn", path)
		}
		checkRefused(t, write(t, folder, stream(nil, path)), path)
	}
	if names := slices.Concat(folder.List("folder"), folder.List("..")); names != nil {
		t.Errorf("it lists %v", names)
	}
	if entries, _ := os.ReadDir("books"); len(entries) != len(startingFiles) {
		t.Errorf("the other folder holds %v", entries)
	}
	if text, _ := read(Disk{}, secret); text != startingFiles["books/a.yaml"] {
		t.Errorf("the other folder's file is now %q", text)
	}
}

func TestALinkThatIsMadeDuringAWriteLeadsNowhere(t *testing.T) {
	fillDisk(t)
	folder := openFolder(t, "own")
	swap := func() error {
		return errors.Join(os.Rename("own/out", "books/moved"), os.Symlink("../books/moved", "own/out"))
	}
	if err := write(t, folder, stream(swap, "out/a.pdf")); err == nil {
		t.Error("the write went through")
	}
	if _, err := os.Stat("books/moved/a.pdf"); err == nil {
		t.Error("a file was put outside")
	}
}

func TestAFolderFollowsLinksWithinItAndSharesTurnsWithTheDisk(t *testing.T) {
	fillDisk(t)
	link(t, "books", "same")
	folder := openFolder(t, ".")
	if text, err := read(folder, "same/a.yaml"); text != startingFiles["books/a.yaml"] {
		t.Errorf("it reads %q, %v", text, err)
	}
	held, err := Disk{}.TakeTurn(t.Context(), lockA, func() {})
	if err != nil {
		t.Fatal(err)
	}
	defer held.Release()
	ctx, cancel := context.WithCancel(t.Context())
	if _, err := folder.TakeTurn(ctx, "same/a.lock.json", cancel); !errors.Is(err, context.Canceled) {
		t.Errorf("it did not wait: %v", err)
	}
	cancel()
}
