package spec

import (
	"bytes"
	"encoding/json"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"gopkg.in/yaml.v3"

	"github.com/sudokubook/sudokubook/cmd/internal/report"
)

// beyondTheSchema are the messages on which a schema cannot agree with a build.
var beyondTheSchema = []string{
	// A template need have no puzzles.
	"1:1: the spec asks for no puzzles",
	// A schema sees the values, and not how they were written.
	"the spec is empty", "1 MB", "a second document", "must be a whole number", "accent is empty",
	// It knows neither the files nor the calendar.
	"write Arial.ttf", "save it as plain text",
	"before it starts", "2027-02-30 does not exist", "Tuesday has no difficulty", "no set appears",
}

func TestTheSchemaJudgesTheBadSpecs(t *testing.T) {
	text, err := Schema([]Format{{Extension: "pdf", HasPages: true, Placeholders: []string{"date"}}})
	if err != nil {
		t.Fatal(err)
	}
	document, _ := jsonschema.UnmarshalJSON(bytes.NewReader(text))
	compiler := jsonschema.NewCompiler()
	if err := compiler.AddResource("spec.json", document); err != nil {
		t.Fatal(err)
	}
	compiled := compiler.MustCompile("spec.json")
	for _, bad := range badSpecs {
		var values any
		isBeyond := slices.ContainsFunc(beyondTheSchema, func(s string) bool { return strings.Contains(bad.want, s) })
		if isBeyond || yaml.Unmarshal([]byte(bad.text), &values) != nil {
			continue
		}
		encoded, err := json.Marshal(values)
		if err != nil {
			continue // It has a key that is no text.
		}
		instance, _ := jsonschema.UnmarshalJSON(bytes.NewReader(encoded))
		_, diagnostics := load(bad.text)
		onlyWarns := diagnostics.Only(report.Error) == nil
		if err := compiled.Validate(instance); onlyWarns != (err == nil) {
			t.Errorf("%q\nthe build says: %v\nthe schema says: %.200v", bad.text, diagnostics, err)
		}
	}
}

func TestThePatternOfARange(t *testing.T) {
	for _, most := range []uint64{0, 9, 19, 100, 1899, 2400} {
		pattern := regexp.MustCompile("^" + upTo(most) + "$")
		for number := range uint64(11_000) {
			if pattern.MatchString(strconv.FormatUint(number, 10)) != (number <= most) {
				t.Fatalf("%s is wrong about %d", pattern, number)
			}
		}
	}
}
