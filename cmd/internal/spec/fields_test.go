package spec

import (
	"os"
	"slices"
	"strings"
	"testing"
)

func TestFieldsSayWhatEachKeyTakes(t *testing.T) {
	fields := map[string]Field{}
	for _, field := range Fields() {
		fields[field.Key] = field
	}
	for key, want := range map[string]FieldKind{
		"title":                    TextField,
		"page":                     MapField,
		"page.duplex":              BooleanField,
		"puzzles":                  ListField,
		"puzzles.*.count":          NumberField,
		"editions.groups.*.shared": BooleanField,
		"style.lines.thin":         TextField,
	} {
		if got := fields[key].Kind; got != want {
			t.Errorf("%s is of kind %q, want %q", key, got, want)
		}
	}
	if choices := fields["start_on"].Choices; !slices.Equal(choices, []string{"right", "either"}) {
		t.Errorf("start_on offers %q", choices)
	}
}

func TestEachKeyInTheManualsTablesIsAField(t *testing.T) {
	manual, err := os.ReadFile("../../../docs/spec.md")
	if err != nil {
		t.Fatal(err)
	}
	prefixes := map[string]string{
		"Keys": "", "Sets": "puzzles.*.", "Page": "page.", "Style": "style.", "Outputs": "output.*.",
	}
	checked := 0
	for section := range strings.SplitSeq(string(manual), "\n## ") {
		heading, _, _ := strings.Cut(section, "\n")
		prefix, hasKeys := prefixes[heading]
		for line := range strings.Lines(section) {
			rest, isRow := strings.CutPrefix(line, "| `")
			name, _, _ := strings.Cut(rest, "`")
			if !hasKeys || !isRow || strings.HasPrefix(name, "{") {
				continue
			}
			checked++
			if !slices.ContainsFunc(Fields(), func(field Field) bool { return field.Key == prefix+name }) {
				t.Errorf("%s%s is no field", prefix, name)
			}
		}
	}
	if checked < 40 {
		t.Errorf("only %d keys were found in the manual", checked)
	}
}
