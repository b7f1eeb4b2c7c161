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
	// fonts/LICENSE-Baloo2.txt
	// fonts/LICENSE-Cinzel.txt
	// fonts/LICENSE-IBMPlexMono.txt
	// fonts/LICENSE-IBMPlexSans.txt
	// fonts/LICENSE-Jost.txt
	// fonts/LICENSE-LeagueSpartan.txt
	// fonts/LICENSE-LibreFranklin.txt
	// fonts/LICENSE-Lora.txt
	// fonts/LICENSE-NotoSans.txt
	// fonts/LICENSE-NotoSansSC.txt
	// fonts/LICENSE-Nunito.txt
	// fonts/LICENSE-Oswald.txt
	// fonts/LICENSE-SourceSerif.txt
}
