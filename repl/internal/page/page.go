// Package page is the shared table's web page.
package page

import (
	"embed"
	"io/fs"
)

//go:embed index.html
var embedded embed.FS

// Files has index.html at its root.
var Files fs.FS = embedded
