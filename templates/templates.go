// Package templates holds the data that is built into sudokubook: spec
// templates, fonts, languages and the player's files.
package templates

import "embed"

// FS holds the data. The names and formats of its files may change between releases.
//
//go:embed specs fonts languages player
var FS embed.FS
