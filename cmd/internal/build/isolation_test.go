package build

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// outsideWorld matches the imports and calls through which code meets the machine that it runs on.
var outsideWorld = regexp.MustCompile(`(?m)^(import |\t)(\S+ )?"(os|syscall|runtime|math/rand|crypto/rand)(/\w+)?"$` +
	`|\btime\.(Now|Since|Until|Local)\b` +
	`|\bfilepath\.(Abs|EvalSymlinks|Glob|Walk)` +
	`|\bstore\.Disk\b|\bfonts\.SystemFolders\b`)

func TestStagesUseOnlyWhatTheyAreHanded(t *testing.T) {
	for _, folder := range []string{"build", "spec", "roster", "lock"} {
		paths, err := filepath.Glob(filepath.Join("..", folder, "*.go"))
		if err != nil || paths == nil {
			t.Fatalf("%s has no source: %v", folder, err)
		}
		for _, path := range paths {
			if strings.HasSuffix(path, "_test.go") {
				continue
			}
			source, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			if found := outsideWorld.Find(source); found != nil {
				t.Errorf("%s uses %s, which the command should hand to it", path, found)
			}
		}
	}
}
