// Package scripts embeds the Lua source of each shipped game's mechanics, and of the library that games share.
package scripts

import "embed"

// Files holds a folder for each game, and lib.
//
//go:embed *
var Files embed.FS
