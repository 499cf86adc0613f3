package source

import (
	"fmt"
	"hash/fnv"
	"io"

	"rulehost/host/internal/storage"
)

// Two quick edits can leave a file's size and time the same, so Stamp also reads this much of a pack.
const (
	stampFiles = 64
	stampBytes = 256 << 10
)

// Stamp is a cheap fingerprint of the pack at path, which changes when what Open would read does.
func Stamp(files storage.Reader, path string) string {
	info, err := files.Stat(path)
	if err != nil {
		return "missing"
	}
	found := &listing{entries: []entry{{shown: path, info: info, open: fileAt(files, path)}}}
	if !isZip(path, info) {
		found = listPack(files, path, info)
	}
	sum := fnv.New64a()
	fmt.Fprintln(sum, found.faults, found.excess())
	budget, buffer := int64(stampBytes), make([]byte, 8<<10)
	for i, file := range found.entries {
		size := file.info.Size()
		fmt.Fprintln(sum, file.shown, size, file.info.Mode(), file.info.ModTime().UnixNano())
		if i >= stampFiles || size > budget || !file.info.Mode().IsRegular() {
			continue
		}
		budget -= size
		if content, err := file.open(); err == nil {
			_, _ = io.CopyBuffer(sum, io.LimitReader(content, size), buffer)
			content.Close()
		}
	}
	return fmt.Sprintf("%016x", sum.Sum64())
}
