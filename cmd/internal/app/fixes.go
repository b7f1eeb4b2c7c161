package app

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"gopkg.in/yaml.v3"

	"github.com/sudokubook/sudokubook/cmd/internal/report"
	"github.com/sudokubook/sudokubook/cmd/internal/spec"
)

// This file turns a remedy into edits that a button can make. Remedies come from all packages as text, in a few set
// phrases, which the table below knows. One that is worded otherwise is shown without a button.

// fix is a change of one key.
type fix struct {
	Key   string `json:"key"`   // * stands for each item of a list
	Value string `json:"value"` // empty to remove the key
	From  string `json:"from"`  // if set, the mistyped key whose value moves to Key
}

// remedyForm is a phrase, and the fixes that it stands for. They get the problem's key and the phrase's parts.
type remedyForm struct {
	phrase *regexp.Regexp
	fixes  func(key string, parts []string) []fix
}

var remedyForms = []remedyForm{
	{regexp.MustCompile(`^unknown key .*; did you mean "(.+)"\?$`), renameKey},
	{regexp.MustCompile(`; did you mean "(.+)"\?$`), setValues},
	{regexp.MustCompile(`; the nearest is (\w+)$`), setValues},
	{regexp.MustCompile(`; .* comes in size ([\d, ]+)$`), setValues},
	{regexp.MustCompile(`has no unit; .*, as in (\S+)$`), setLength},
	{regexp.MustCompile(`; add (\w+): (\w+), or put`), setInnerKey},
	{regexp.MustCompile(`encoding: ([\w-]+)\}$`), setEncoding},
	{regexp.MustCompile(`must be (\d+) or (?:less|more), not`), setValues},
	{regexp.MustCompile(`; write (\w+ to \w+|\d+-\d+)$`), setValues},
	{regexp.MustCompile(`(?:[;:]|, or) write (\w+): (\d+) or (\d+)$`), setNamedKey},
	{regexp.MustCompile(`(?:[;:]|, or) write (\w+): (\{[^{}]+\}|[\w.-]+(?: to \w+)?)(?:$|,| or )`), setNamedKey},
	{regexp.MustCompile(`(?:;|, or) (?:remove it|leave it out)\b`), removeKey},
	{regexp.MustCompile(`(?:;|, or) (?:remove|leave) (\w+)(?: out)?$`), removeNamedKey},
	{regexp.MustCompile(`; take (\w+) out of the sets`), removeFromSets},
}

func fixesOf(d report.Diagnostic) []fix {
	fixes := []fix{}
	for _, form := range remedyForms {
		match := form.phrase.FindStringSubmatch(d.Text())
		if match == nil || d.Key == "" {
			continue
		}
		for _, found := range form.fixes(d.Key, match[1:]) {
			isRenamed := len(fixes) > 0 && fixes[0].From != ""
			if found.Key != "" && !isRenamed && !slices.Contains(fixes, found) {
				fixes = append(fixes, found)
			}
		}
	}
	return fixes
}

func renameKey(key string, parts []string) []fix {
	parent := key[:strings.LastIndexByte(key, '.')+1]
	return []fix{{Key: parent + parts[0], From: key}}
}

// setValues offers each value of a list. A problem inside a file that the spec names has no field, and gets none.
func setValues(key string, parts []string) (fixes []fix) {
	if strings.HasPrefix(key, "theme.") || key == "editions.roster" {
		return nil
	}
	for value := range strings.SplitSeq(parts[0], ", ") {
		fixes = append(fixes, fix{Key: key, Value: value})
	}
	return fixes
}

// fewMillimetres is too short for the side of a page.
var fewMillimetres = regexp.MustCompile(`^(1?\d(?:[.,]\d*)?)mm$`)

func setLength(key string, parts []string) []fix {
	if key == "page.width" || key == "page.height" {
		return setValues(key, []string{fewMillimetres.ReplaceAllString(parts[0], "${1}in")})
	}
	return setValues(key, parts)
}

func setInnerKey(key string, parts []string) []fix {
	return []fix{{Key: key + "." + parts[0], Value: parts[1]}}
}

func setEncoding(_ string, parts []string) []fix {
	return []fix{{Key: "editions.encoding", Value: parts[0]}}
}

// setNamedKey takes a key's name and its values, of which one may be a map with a single key.
func setNamedKey(key string, parts []string) (fixes []fix) {
	named := keyNear(key, parts[0])
	for _, value := range parts[1:] {
		var inner map[string]string
		if yaml.Unmarshal([]byte(value), &inner) != nil {
			fixes = append(fixes, fix{Key: named, Value: value})
		}
		for name, value := range inner {
			if len(inner) == 1 && named != "" {
				fixes = append(fixes, fix{Key: named + "." + name, Value: value})
			}
		}
	}
	return fixes
}

func removeKey(key string, _ []string) []fix { return []fix{{Key: key}} }

func removeNamedKey(key string, parts []string) []fix { return []fix{{Key: keyNear(key, parts[0])}} }

func removeFromSets(_ string, parts []string) []fix { return []fix{{Key: "puzzles.*." + parts[0]}} }

var (
	allFields = sync.OnceValue(spec.Fields)
	anyPlace  = regexp.MustCompile(`^(editions\.groups\.)[^.]+|(\.)\d+`)
)

// keyNear finds the key that a name means at a problem's key: one inside it, beside it, or further out.
// It returns "" if there is none.
func keyNear(key, name string) string {
	for around := key + "."; ; {
		pattern := anyPlace.ReplaceAllString(around, "$1$2*") + name
		if slices.ContainsFunc(allFields(), func(field spec.Field) bool { return field.Key == pattern }) {
			return around + name
		}
		if around == "" {
			return ""
		}
		around = around[:strings.LastIndexByte(around[:len(around)-1], '.')+1]
	}
}
