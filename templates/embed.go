//go:build !webcore

package templates

import "embed"

// FS holds the data. The names and formats of its files may change between releases.
//
//go:embed specs themes fonts languages teaching pictures player app
var FS embed.FS
