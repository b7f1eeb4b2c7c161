package build

import (
	"maps"
	"slices"
	"sync"

	"github.com/sudokubook/sudokubook/cmd/internal/spec"
	"github.com/sudokubook/sudokubook/cmd/internal/store"
	"github.com/sudokubook/sudokubook/layout/book"
)

// pictureReader reads the pictures that parts and Markdown texts name, and remembers them as inputs of the plan.
type pictureReader struct {
	files store.Files
	mutex sync.Mutex // the layout may ask from any goroutine
	paths map[string]bool
}

func newPictureReader(files store.Files) *pictureReader {
	return &pictureReader{files: files, paths: map[string]bool{}}
}

// parts gives the spec's parts as the layout takes them, with their pictures read through r.
func (r *pictureReader) parts(s *spec.Spec) []book.Part {
	parts := make([]book.Part, len(s.Parts))
	for i, part := range s.Parts {
		parts[i] = book.Part{Name: part.Name, Markdown: part.Markdown, Pages: part.Pages}
		if part.Picture.Name != "" {
			parts[i].Picture = part.Picture.Name
			parts[i].Pictures = r.read
		}
		if part.Name == book.Text {
			parts[i].Pictures = func(name string) ([]byte, error) {
				return r.read(spec.Resolve(r.files, part.File, name))
			}
		}
	}
	return parts
}

func (r *pictureReader) read(path string) ([]byte, error) {
	r.mutex.Lock()
	r.paths[path] = true
	r.mutex.Unlock()
	return spec.PictureLimit.Read(r.files, path)
}

// inputs lists the pictures that have been asked for.
func (r *pictureReader) inputs() []string {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	return slices.Sorted(maps.Keys(r.paths))
}
