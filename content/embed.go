// Package content embeds the Lua source of each shipped game's content.
package content

import "embed"

// Files holds a folder for each game.
//
//go:embed *
var Files embed.FS
