package templates_test

import (
	"fmt"
	"io/fs"

	"github.com/sudokubook/sudokubook/templates"
)

// A program that ships the fonts must ship their licences.
func Example() {
	licences, _ := fs.Glob(templates.FS, "fonts/LICENSE*")
	for _, licence := range licences {
		fmt.Println(licence)
	}
	// Output:
	// fonts/LICENSE-IBMPlexMono.txt
	// fonts/LICENSE-IBMPlexSans.txt
	// fonts/LICENSE-NotoSans.txt
	// fonts/LICENSE-NotoSansSC.txt
	// fonts/LICENSE-SourceSerif.txt
}
