package main

import (
	"encoding/json"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"gopkg.in/yaml.v3"

	"github.com/sudokubook/sudokubook/cmd/internal/spec"
)

func compiledSchema(t *testing.T) *jsonschema.Schema {
	t.Helper()
	code, text := call("schema")
	if code != exitDone {
		t.Fatalf("exit %d: %s", code, text)
	}
	document, err := jsonschema.UnmarshalJSON(strings.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	compiler := jsonschema.NewCompiler()
	if err := compiler.AddResource("spec.json", document); err != nil {
		t.Fatal(err)
	}
	return compiler.MustCompile("spec.json")
}

var dateAsKey = regexp.MustCompile(`(\d{4}-\d\d-\d\d):`)

// asJSON gives a spec's values as an editor hands them to the schema, with dates as strings.
func asJSON(t *testing.T, text string) any {
	t.Helper()
	var fromYAML, fromJSON any
	if err := yaml.Unmarshal([]byte(dateAsKey.ReplaceAllString(text, `"$1":`)), &fromYAML); err != nil {
		t.Fatal(err)
	}
	encoded, err := json.Marshal(fromYAML)
	if err != nil {
		t.Fatal(err)
	}
	if err := json.Unmarshal(encoded, &fromJSON); err != nil {
		t.Fatal(err)
	}
	return fromJSON
}

func TestExamplesAndStartersBuildAndValidate(t *testing.T) {
	schema := compiledSchema(t)
	for _, folder := range []string{"../../examples", "../../templates/specs/starters"} {
		specs, err := filepath.Glob(folder + "/*.yaml")
		if err != nil || len(specs) == 0 || len(specs) < len(spec.Templates()) {
			t.Fatalf("%s has only %v: %v", folder, specs, err)
		}
		for _, path := range specs {
			name := filepath.Base(path)
			t.Run(name, func(t *testing.T) {
				t.Parallel()
				p := copyProject(t, folder)
				code, said := call("build", p.path(name), "--no-lock", "--seed", "1")
				if code != exitDone || strings.Contains(said, "warning") {
					t.Fatalf("exit %d: %s", code, said)
				}
				checkWroteAPDF(t, said)
				if err := schema.Validate(asJSON(t, p.read(name))); err != nil {
					t.Error(err)
				}
			})
		}
	}
}

var wrotePDF = regexp.MustCompile(`(?m)^wrote (.+?\.pdf)`)

// checkWroteAPDF checks that the first PDF that a build claims to have written is there.
func checkWroteAPDF(t *testing.T, said string) {
	t.Helper()
	match := wrotePDF.FindStringSubmatch(said)
	if match == nil {
		t.Fatalf("no PDF was written: %s", said)
	}
	files, err := filepath.Glob(regexp.MustCompile(`\{.*?\}`).ReplaceAllString(match[1], "*"))
	if err != nil || len(files) == 0 {
		t.Errorf("there is no %s: %v", match[1], err)
	}
}

func TestTheSchemaRefusesMistakes(t *testing.T) {
	schema := compiledSchema(t)
	for _, c := range []struct{ right, wrong string }{
		{"title: x", "titel: x"},
		{"puzzles: [{difficulty: medium}]", "puzzles: [{difficulty: meduim}]"},
		{"puzzles: [{count: 1}]", "puzzles: [{count: 0}]"},
		{"per_page: {puzzles: 4}", "per_page: {puzzles: 5}"},
	} {
		if err := schema.Validate(asJSON(t, c.right)); err != nil {
			t.Errorf("the schema refuses %s: %v", c.right, err)
		}
		if schema.Validate(asJSON(t, c.wrong)) == nil {
			t.Errorf("the schema accepts %s", c.wrong)
		}
	}
}

func TestTheSeriesRepeatsNoPuzzle(t *testing.T) {
	t.Parallel()
	p := copyProject(t, "../../examples/series")
	seen := map[string]string{}
	for _, season := range []string{"spring", "summer", "autumn", "winter"} {
		code, said := call("build", p.path(season+".yaml"), "--seed", "1")
		if code != exitDone || !strings.Contains(said, "120 pages") {
			t.Fatalf("exit %d: %s", code, said)
		}
		for _, givens := range givensInLock.FindAllString(p.read(season+".lock.json"), -1) {
			if seen[givens] != "" {
				t.Errorf("%s and %s both have %s", seen[givens], season, givens)
			}
			seen[givens] = season
		}
	}
	if len(seen) < 4*100 {
		t.Errorf("the volumes have %d puzzles", len(seen))
	}
}

var givensInLock = regexp.MustCompile(`"[1-9.]*\.[1-9.]{40,}"`)
