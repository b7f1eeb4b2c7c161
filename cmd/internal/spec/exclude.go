package spec

import (
	"path/filepath"
	"regexp"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/sudokubook/sudokubook/cmd/internal/store"
)

// Exclusion is one entry of exclude.
type Exclusion struct {
	Key     string
	Pattern string   // as it was typed; empty if the entry names a file
	Files   []string // the one that it names, or those that the pattern finds
}

const wildcards = "*?"

var exclusion = value[Exclusion]{allOf(aFileName, not(holding(`\*\*`))), readExclusion}

func readExclusion(w *walker, n *yaml.Node, key string, e *Exclusion) {
	var typed string
	fileName.read(w, n, key, &typed)
	if typed == "" {
		return
	}
	name := Resolve(w.files, w.file, typed)
	switch {
	case !strings.ContainsAny(typed, wildcards) || w.files.Kind(name) == store.Regular:
		*e = Exclusion{Key: key, Files: []string{name}}
	case strings.Contains(typed, "**"):
		w.refuse(n, key, `a pattern cannot have **; write one * for each folder, as in "../*/*.lock.json"`)
	default:
		*e = Exclusion{Key: key, Pattern: typed, Files: findFiles(w.files, w.file, typed)}
	}
	w.spec.Inputs = append(w.spec.Inputs, e.Files...)
}

// findFiles lists the files that match a pattern, which is relative to the file that has it.
// fs.Glob would not do, since it knows no "..", and takes the brackets in a folder's name for a pattern.
func findFiles(files store.Files, file, pattern string) (found []string) {
	pattern = strings.ReplaceAll(pattern, `\`, "/")
	start := strings.LastIndexByte(pattern[:strings.IndexAny(pattern, wildcards)], '/') + 1
	paths := []string{Resolve(files, file, pattern[:start]+".")}
	for step := range strings.SplitSeq(pattern[start:], "/") {
		var next []string
		for _, folder := range paths {
			for _, name := range namesMatching(files, folder, step) {
				next = append(next, files.Clean(folder+string(filepath.Separator)+name))
			}
		}
		paths = next
	}
	for _, path := range paths {
		if files.Kind(path) == store.Regular {
			found = append(found, path)
		}
	}
	return found
}

var wildcardsToRegexp = strings.NewReplacer(`\*`, ".*", `\?`, ".")

// namesMatching ignores letter case. As in a shell, it passes over hidden names unless the step starts with a dot.
func namesMatching(files store.Files, folder, step string) (names []string) {
	if !strings.ContainsAny(step, wildcards) {
		return []string{step}
	}
	matcher := regexp.MustCompile("(?i)^" + wildcardsToRegexp.Replace(regexp.QuoteMeta(step)) + "$")
	for _, name := range files.List(folder) {
		isHidden := strings.HasPrefix(name, ".") && !strings.HasPrefix(step, ".")
		if !isHidden && matcher.MatchString(composed(name)) {
			names = append(names, name)
		}
	}
	return names
}
