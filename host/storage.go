package host

import (
	"io/fs"

	"rulehost/host/internal/disk"
	"rulehost/host/internal/storage"
)

// Store keeps what would otherwise be in the home folder. Its names are those of io/fs:
//
//	saves/NAME.json   a save
//	saves/auto/       the automatic saves
//	packs/GAME/       the packs that always load with a game
//	exports/PATH      a file written to a path, as by /export, /sheet or /save ./PATH
//
// Other names are free for the embedder's own files. Messages call the store's root "@store", and so may a path.
//
// Open must list folders, and give each file the time of its last write, by which saves are ordered.
// A Store that several sessions share must be safe for concurrent use.
type Store interface {
	fs.FS
	// WriteFile makes or replaces a file, wholly or not at all, and makes its folders. It may keep data.
	// The perm is 0o600 for a file that other users of the machine must not read, and otherwise 0o644.
	WriteFile(name string, data []byte, perm fs.FileMode) error
	// Remove deletes a file.
	Remove(name string) error
}

// storeRoot stands for a Store in paths.
const storeRoot = "@store"

// Home is the folder of the user's saves, history and packs: RULEHOST_HOME, or else the system's usual one.
func Home() string { return HomeFor(Config{}) }

// HomeFor is the home folder of a config, or "" if it has a Store instead.
func HomeFor(config Config) string {
	if config.Store != nil {
		return ""
	}
	return disk.Files{HomeFolder: config.Home}.Home()
}

// StoreFor is the Store of a config, or else its home folder as one.
func StoreFor(config Config) Store {
	if config.Store != nil {
		return config.Store
	}
	return disk.Folder(HomeFor(config))
}

// storage is the only place where the host decides where files are.
func (c Config) storage() storage.Files {
	onDisk := disk.Files{HomeFolder: c.Home}
	switch {
	case c.Files == nil && c.Store == nil:
		return onDisk
	case c.Files == nil:
		return storage.Mount(c.Store, storeRoot, onDisk)
	case c.Store == nil:
		return storage.Mount(StoreFor(c), onDisk.Abs(onDisk.Home()), storage.FromFS(c.Files))
	}
	return storage.Mount(c.Store, storeRoot, storage.FromFS(c.Files))
}
