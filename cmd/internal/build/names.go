package build

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"
)

var (
	editionPlaceholders = []string{"{date}", "{name}", "{copy}"}
	placeholderPattern  = regexp.MustCompile(`\{\w*\}`)

	unsafeInName = regexp.MustCompile(`[\x00-\x1f/\\:*?"<>|{}]|^[. ]+|[. ]+$`)
	deviceName   = regexp.MustCompile(`(?i)^(con|prn|aux|nul|com\d|lpt\d)(\.|$)`)
)

func join(folder, file string) string {
	if file = filepath.FromSlash(file); filepath.IsAbs(file) {
		return file
	}
	return filepath.Join(folder, file)
}

func fillNumber(pattern, placeholder string, number int) string {
	if placeholder == "" {
		return pattern
	}
	return strings.ReplaceAll(pattern, placeholder, strconv.Itoa(number))
}

// editionNames holds the file names that one output has given to pupils.
type editionNames map[string]bool

// fill puts an edition into a file's name. A pupil's name stays inside its
// folder, and differs from the others even where letter case is ignored.
func (taken editionNames) fill(pattern string, e *edition) string {
	runes := []rune(e.key)
	safe := cmp.Or(unsafeInName.ReplaceAllString(string(runes[:min(len(runes), 50)]), "_"), "_")
	if deviceName.MatchString(safe) {
		safe = "_" + safe
	}
	name := safe
	for n := 2; taken[strings.ToLower(name)]; n++ {
		name = fmt.Sprintf("%s (%d)", safe, n)
	}
	taken[strings.ToLower(name)] = true
	return strings.NewReplacer("{date}", e.key, "{name}", name, "{copy}", strconv.Itoa(e.Number)).Replace(pattern)
}

// realPath follows links as far as the path exists.
func realPath(path string) string {
	path, _ = filepath.Abs(path)
	if real, err := filepath.EvalSymlinks(path); err == nil {
		return real
	}
	if parent := filepath.Dir(path); parent != path {
		return filepath.Join(realPath(parent), filepath.Base(path))
	}
	return path
}

// identityOf is equal for two paths that some file system takes for one file.
func identityOf(path string) string { return strings.ToLower(norm.NFC.String(realPath(path))) }

// checkClashes refuses an output that would overwrite an input or another output.
func (b *build) checkClashes() {
	inputs, outputs := map[string]bool{}, map[string]bool{}
	for _, path := range append(b.Inputs, b.lockPath) {
		inputs[identityOf(path)] = true
	}
	for _, t := range b.targets {
		switch identity := identityOf(t.path); {
		case inputs[identity]:
			b.refuse(t.output, "the output %s is also an input of this build, and would be overwritten; give it another name", t.path)
		case strings.HasSuffix(identity, ".lock.json"):
			b.refuse(t.output, "the output %s has the name of a lock; give it another", t.path)
		case outputs[identity]:
			b.refuse(t.output, "the output %s is named twice; give each output a name of its own", t.path)
		default:
			outputs[identity] = true
		}
		if info, err := os.Stat(t.path); err == nil && !info.Mode().IsRegular() {
			b.refuse(t.output, "the output %s is a folder or a device; give it another name", t.path)
		}
	}
}
