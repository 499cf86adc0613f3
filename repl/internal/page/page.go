// Package page is the web page of a shared table: plain ES modules and CSS, which know a game only through the server's API.
package page

import (
	"embed"
	"io/fs"
)

//go:embed static
var embedded embed.FS

// Files has index.html at its root.
var Files, _ = fs.Sub(embedded, "static") // Sub fails only on a malformed name.
