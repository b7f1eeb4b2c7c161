package build

import "github.com/sudokubook/sudokubook/cmd/internal/spec"

// Schema gives the spec's JSON Schema, which knows the formats that a build writes.
func Schema() ([]byte, error) {
	var known []spec.Format
	for _, f := range formats {
		placeholders := []string{"date", "name", "copy"}
		if f.onePage {
			placeholders = append(placeholders, "page")
		}
		if f.data != "" {
			placeholders = append(placeholders, "number")
		}
		known = append(known, spec.Format{
			Extension:    f.extension,
			HasPages:     f.paged,
			IsOpaque:     f.opaque,
			Placeholders: placeholders,
		})
	}
	return spec.Schema(known)
}
