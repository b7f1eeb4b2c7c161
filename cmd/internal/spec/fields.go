package spec

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
)

// This file describes the table of keys for a form, by way of the schema that each row has.

// Field is a key as a form needs it.
type Field struct {
	Key     string    `json:"key"` // such as "puzzles.*.count", with * for a place in a list or a group's name
	Help    string    `json:"help"`
	Kind    FieldKind `json:"kind"`
	Choices []string  `json:"choices"` // the usual values; others may be right too
	Least   int       `json:"least"`   // of a number
	Most    int       `json:"most"`
}

// FieldKind says what a key takes.
type FieldKind string

// The kinds of field.
const (
	TextField    FieldKind = "text"
	NumberField  FieldKind = "number"
	BooleanField FieldKind = "boolean"
	ListField    FieldKind = "list"
	MapField     FieldKind = "map" // Its keys are fields of their own.
)

// Fields lists every key of a spec, sorted.
func Fields() []Field { return fieldsIn(specKeys.schema, "") }

// fieldsIn lists the keys inside a value, at any depth.
func fieldsIn(s schema, key string) (fields []Field) {
	forms := formsOf(s)
	for _, form := range forms {
		if item, isList := form["items"].(schema); isList && len(fieldsIn(item, key)) > 0 {
			return fieldsIn(item, key+".*") // An item that stands alone has the same keys.
		}
	}
	for _, form := range forms {
		if named, isMap := form["additionalProperties"].(schema); isMap {
			fields = append(fields, fieldsIn(named, key+".*")...)
		}
		properties, _ := form["properties"].(schema)
		for _, name := range slices.Sorted(maps.Keys(properties)) {
			// Only rows of the table have help. Weekdays and phrases are values of one key.
			if inner := properties[name].(schema); inner["description"] != nil {
				innerKey := childKey(key, name)
				fields = append(fields, fieldOf(inner, innerKey))
				fields = append(fields, fieldsIn(inner, innerKey)...)
			}
		}
	}
	return fields
}

// formsOf lists the ways in which a value may be written.
func formsOf(s schema) (forms []schema) {
	choices, hasChoices := s["anyOf"].([]schema)
	if !hasChoices {
		return []schema{s}
	}
	for _, choice := range choices {
		forms = append(forms, formsOf(choice)...)
	}
	return forms
}

func fieldOf(s schema, key string) Field {
	field := Field{Key: key, Help: s["description"].(string), Kind: TextField, Choices: []string{}}
	for i, form := range formsOf(s) {
		field.Choices = append(field.Choices, choicesOf(form["enum"])...)
		most, hasMost := form["maximum"].(int)
		switch {
		case i > 0: // The first form is the usual one.
		case form["type"] == "array":
			field.Kind = ListField
		case form["type"] == "boolean":
			field.Kind = BooleanField
		case hasMost:
			field.Kind = NumberField
			field.Least, _ = form["minimum"].(int)
			field.Most = most
		}
	}
	if field.Kind != ListField && len(fieldsIn(s, key)) > 0 {
		field.Kind = MapField
	}
	return field
}

// choicesOf takes a slice of any type, or nil.
func choicesOf(values any) (texts []string) {
	if values == nil {
		return nil
	}
	for _, value := range reflect.ValueOf(values).Seq2() {
		texts = append(texts, fmt.Sprint(value))
	}
	return texts
}
