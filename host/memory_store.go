package host

import (
	"io/fs"
	"slices"
	"sync"
	"testing/fstest"
	"time"
)

// MemoryStore is a Store that lasts as long as the program. It also serves as a Config.Files that can be
// edited during play. The zero value is empty and ready, and it is safe for concurrent use.
type MemoryStore struct {
	mutex sync.RWMutex
	// files are replaced and never changed, so one that is open can be read without the mutex.
	files     fstest.MapFS
	lastWrite time.Time
}

// Open opens a file or a folder as it is now.
func (m *MemoryStore) Open(name string) (fs.File, error) {
	m.mutex.RLock()
	defer m.mutex.RUnlock()
	return m.files.Open(name)
}

// WriteFile makes or replaces a file with a copy of data.
func (m *MemoryStore) WriteFile(name string, data []byte, perm fs.FileMode) error {
	if !fs.ValidPath(name) || name == "." {
		return &fs.PathError{Op: "write", Path: name, Err: fs.ErrInvalid}
	}
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if m.files == nil {
		m.files = fstest.MapFS{}
	}
	// A browser's clock is too coarse to tell which of two saves is the later.
	now := time.Now().Round(0)
	if !now.After(m.lastWrite) {
		now = m.lastWrite.Add(time.Nanosecond)
	}
	m.files[name], m.lastWrite = &fstest.MapFile{Data: slices.Clone(data), Mode: perm.Perm(), ModTime: now}, now
	return nil
}

// Remove deletes a file. A folder goes with its last file.
func (m *MemoryStore) Remove(name string) error {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if m.files[name] == nil {
		return &fs.PathError{Op: "remove", Path: name, Err: fs.ErrNotExist}
	}
	delete(m.files, name)
	return nil
}
