package spec

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/sudokubook/sudokubook/generator"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// Format is what the schema must know of a kind of output.
type Format struct {
	Extension    string
	HasPages     bool
	IsOpaque     bool     // It cannot do without a background.
	Placeholders []string // that its name may hold, without their braces
}

// Schema gives the spec's JSON Schema. Each key's part comes from the table that reads a spec. The rules in this
// file add what the keys demand of each other.
func Schema(formats []Format) ([]byte, error) {
	s := withAllSpellings(specKeys.schema, "#")
	s["$schema"] = "http://json-schema.org/draft-07/schema#"
	s["title"] = "sudokubook spec"
	s["allOf"] = []schema{
		at("puzzles", each(allOf(setRules()...))),
		{
			"if":   mayHaveEditionKey("first_number"),
			"then": outputsWith(formats, []string{"number"}, []string{"page"}),
			"else": schema{
				"if":   mayHaveEditionKey("from"),
				"then": outputsWith(formats, nil, []string{"page"}),
				"else": outputsWith(formats, nil, nil),
			},
		},
		at("editions", never(allOf(has("roster"), has("first_number")), "A class has no running numbers.")),
		at("page", never(allOf(has("size"), has("width", "height")), "Keep the size, or the width and height.")),
		when(standsAlone(), allOf(wholeSpecRules()...)),
	}
	return json.MarshalIndent(s, "", "  ")
}

// withAllSpellings copies a schema, so that each key may be typed in any way. Editors still offer just the usual
// one. pointer says where the schema stands in the whole.
func withAllSpellings(original schema, pointer string) schema {
	s := maps.Clone(original)
	if item, found := s["items"].(schema); found {
		s["items"] = withAllSpellings(item, pointer+"/items")
	}
	if value, found := s["additionalProperties"].(schema); found {
		s["additionalProperties"] = withAllSpellings(value, pointer+"/additionalProperties")
	}
	if choices, found := s["anyOf"].([]schema); found {
		choices = slices.Clone(choices)
		for i := range choices {
			choices[i] = withAllSpellings(choices[i], fmt.Sprint(pointer, "/anyOf/", i))
		}
		s["anyOf"] = choices
	}
	if usual, found := s["properties"].(schema); found && s["patternProperties"] == nil {
		properties, spellings := schema{}, schema{}
		for name, value := range usual {
			place := pointer + "/properties/" + name
			properties[name] = withAllSpellings(value.(schema), place)
			spellings[keyPattern(name)] = schema{"$ref": place}
		}
		s["properties"] = properties
		s["patternProperties"] = spellings
	}
	return s
}

func keyPattern(names ...string) string { return "^" + spell(anyGaps, names...) + "$" }

// has is a map with at least one of some keys. "required" would know only one spelling.
func has(names ...string) schema {
	hasNone := schema{"propertyNames": not(schema{"pattern": keyPattern(names...)})}
	return allOf(aMap, never(hasNone, "This needs the key "+strings.Join(names, " or ")+"."))
}

// saying gives editors a message to show in place of their own, which would quote a pattern.
func saying(s schema, message string) schema {
	s["errorMessage"] = message
	return s
}

// never is "not" with a message, for a schema that takes no null. Editors show the message of a wrong type, and
// ignore that of a "not".
func never(s schema, message string) schema { return when(s, saying(schema{"type": "null"}, message)) }

// at applies a schema to a key's value, if there is one.
func at(name string, s schema) schema {
	return schema{"patternProperties": schema{keyPattern(name): s}}
}

// hasAt is a map that has the key, with such a value.
func hasAt(name string, s schema) schema { return allOf(has(name), at(name, s)) }

// each applies a schema to the items of a list, or to an item that stands alone.
func each(item schema) schema {
	return schema{"if": schema{"type": "array"}, "then": schema{"items": item}, "else": item}
}

func when(condition, rule schema) schema { return schema{"if": condition, "then": rule} }

var aMap = schema{"type": "object"}

func setRules() []schema {
	rules := []schema{never(allOf(has("file"), has(generatorKeys...)), "A file's puzzles are printed as they are.")}
	sizes := map[sudoku.Variant][]int{}
	levelRules := map[sudoku.Variant][]schema{}
	for _, offer := range generator.Offers() {
		kind := offer.Kind
		sizes[kind.Variant] = append(sizes[kind.Variant], kind.Size)
		isSize := hasAt("size", gridSizes(kind.Size))
		if kind.Size == generator.DefaultSize(kind.Variant) {
			isSize = at("size", gridSizes(kind.Size))
		}
		levels := matching(levelRanges(levelNames[offer.Easiest-sudoku.Beginner : offer.Hardest])...)
		levels = saying(levels, fmt.Sprintf("%s puzzles run from %s to %s.", kind, offer.Easiest, offer.Hardest))
		hasLevels := anyOf(levels, schema{"type": "object", "additionalProperties": levels})
		levelRules[kind.Variant] = append(levelRules[kind.Variant], when(isSize, at("difficulty", hasLevels)))
	}
	for _, variant := range slices.Sorted(maps.Keys(sizes)) {
		hasSize := at("size", gridSizes(sizes[variant]...))
		rules = append(rules, when(isVariant(variant), allOf(append(levelRules[variant], hasSize)...)))
	}
	return rules
}

// isVariant is a set of that variant.
func isVariant(variant sudoku.Variant) schema {
	if variant == sudoku.Classic {
		return at("variant", variantSpellings(variant))
	}
	return hasAt("variant", variantSpellings(variant))
}

// mayHaveEditionKey is a spec whose editions have the key, or could get it from a template of the user's.
func mayHaveEditionKey(name string) schema {
	return anyOf(hasAt("editions", has(name)), hasAt("template", not(matching(spell(anyGaps, Templates()...)))))
}

// outputsWith gives the rules of outputs whose names may hold further placeholders: some in any file, and some in
// those that list puzzles or hold bare grids.
func outputsWith(formats []Format, inAny, inLists []string) schema {
	formats = slices.Clone(formats)
	for i, format := range formats {
		formats[i].Placeholders = slices.Concat(format.Placeholders, inAny)
		if slices.Contains(format.Placeholders, "number") {
			formats[i].Placeholders = append(formats[i].Placeholders, inLists...)
		}
	}
	return at("output", each(allOf(outputRules(formats, append([]string{"number"}, inLists...))...)))
}

func outputRules(formats []Format, inBare []string) []schema {
	var names, pagedNames, bareNames, clearNames []schema
	for _, format := range formats {
		name := fileNamed(format.Extension, format.Placeholders)
		names = append(names, name)
		if !format.HasPages {
			continue
		}
		pagedNames = append(pagedNames, name)
		bareNames = append(bareNames, fileNamed(format.Extension, slices.Concat(format.Placeholders, inBare)))
		if !format.IsOpaque {
			clearNames = append(clearNames, holding(`\.`+anyCase(format.Extension)+`\s*$`))
		}
	}
	barePart := matching(spell(anyGaps, bareParts...))
	isBare := hasAt("only", anyOf(barePart, schema{"type": "array", "contains": barePart}))
	bareRules := allOf(hasAt("file", anyOf(bareNames...)), at("only", schema{"maxItems": 1}), not(has("fold")))
	puzzlesPart := matching(anyGaps("puzzles"))
	isFeed := allOf(
		hasAt("file", holding(`\.`+anyCase("json")+`\s*$`)),
		hasAt("only", anyOf(puzzlesPart, schema{"type": "array", "items": puzzlesPart, "minItems": 1, "maxItems": 1})),
	)
	asksForPages := anyOf(allOf(has("only"), not(isFeed)), has("printer", "fold", "background"))
	otherRules := allOf(
		schema{"if": aMap, "then": hasAt("file", anyOf(names...)), "else": anyOf(names...)},
		when(asksForPages, at("file", anyOf(pagedNames...))),
		never(has("width"), "width needs only: [grid] or only: [solution]."),
	)
	return []schema{
		{"if": isBare, "then": bareRules, "else": otherRules},
		when(hasAt("background", matching(anyGaps(NoBackground))), at("file", anyOf(clearNames...))),
	}
}

// fileNamed is the name of a file that may hold these placeholders.
func fileNamed(extension string, placeholders []string) schema {
	patterns := []string{`[^{]`, `\{\w*[^\w}:]`}
	for _, name := range placeholders {
		if name == "date" {
			name += `(?::[-_./ ]*(?:(?:(?:[yY]{2}){1,2}|[mM]{1,3}|[dD]{1,2})[-_./ ]*)+)?`
		} else if name != "name" {
			name += `(?::[1-9])?`
		}
		patterns = append(patterns, `\{`+name+`\}`)
	}
	name := matching(oneOf(patterns...) + `*\.` + anyCase(extension))
	return saying(name, "The extension is unknown, or does not go with the placeholders or keys.")
}

// standsAlone is a spec that no template of the user's completes, and that is no such template itself.
func standsAlone() schema {
	return allOf(has("puzzles"), at("template", matching(spell(anyGaps, Templates()...))))
}

// wholeSpecRules are those for keys that need other keys, which could else be in a template.
func wholeSpecRules() []schema {
	isPanel := anyOf(
		hasAt("design", matching(anyGaps("panel"))),
		allOf(not(has("design")), hasAt("template", matching(anyGaps("newspaper")))),
	)
	noOutputHolds := func(pattern string) schema {
		holds := anyOf(holding(pattern), hasAt("file", holding(pattern)))
		return at("output", each(never(holds, "The placeholder needs editions of its kind.")))
	}
	hasDates := hasAt("editions", has("from"))
	return []schema{
		at("editions", when(allOf(aMap, anyOf(not(has("roster")), has(dateKeys...))), allOf(has("from"), has("to")))),
		at("editions", when(has(rosterKeys...), has("roster"))),
		when(allOf(isPanel, hasDates), at("editions", never(has("roster"), "A newspaper has no roster."))),
		at("page", when(has("height"), has("width"))),
		when(not(isPanel), at("page", when(has("width"), has("height")))),
		when(not(has("editions")), noOutputHolds(`\{(?:name|copy)[:}]`)),
		when(not(isPanel), at("puzzles", each(never(has(panelKeys...), "This needs template: newspaper.")))),
		when(allOf(hasDates, not(hasAt("editions", has("roster")))), noOutputHolds(`\{name\}`)),
		when(not(hasDates), allOf(
			noOutputHolds(`\{date[:}]`),
			at("qr", never(holding(`\{date\}`), "{date} needs editions with dates.")),
			at("puzzles", each(at("difficulty", never(aMap, "Weekdays need editions with dates.")))),
			at("puzzles", each(never(anyOf(has("days"), has(panelKeys...)), "This needs editions with dates."))),
		)),
	}
}
