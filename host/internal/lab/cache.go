package lab

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"io"
	"path/filepath"
	"runtime/debug"

	"rulehost/host/internal/storage"
)

// cacheFormat changes whenever figures that were kept would no longer be measured the same.
const cacheFormat = 4

// cache keeps the runs of shipped definitions in one file, whose name is a hash of all that they depend on.
// It only ever saves time: a file that is missing, damaged or unwritable is measured again.
type cache struct {
	files storage.Files
	path  string
	runs  map[string]series
}

// cacheFile has a checksum, since a damaged figure may well be sound JSON.
type cacheFile struct {
	Runs json.RawMessage `json:"runs"`
	Sum  string          `json:"sum"`
}

func digest(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:16])
}

func openCache(files storage.Files, key ...any) *cache {
	const largest = 64 << 20
	if info, ok := debug.ReadBuildInfo(); ok {
		key = append(key, info.Main.Version)
	}
	c := &cache{files: files, runs: map[string]series{}}
	c.path = filepath.Join(files.Home(), "cache", digest(fmt.Appendln(nil, cacheFormat, key))+".json")
	file, err := files.Open(c.path)
	if err != nil {
		return c
	}
	defer file.Close()
	var kept cacheFile
	var runs map[string]series
	if json.NewDecoder(io.LimitReader(file, largest)).Decode(&kept) == nil && kept.Sum == digest(kept.Runs) && json.Unmarshal(kept.Runs, &runs) == nil && runs != nil {
		c.runs = runs
	}
	return c
}

func (c *cache) save() {
	runs, err := json.Marshal(c.runs)
	if err != nil {
		return
	}
	if whole, err := json.Marshal(cacheFile{runs, digest(runs)}); err == nil {
		_ = c.files.Write(c.path, whole) // they will be measured again
	}
}
