//go:build unix

package disk

import (
	"io/fs"
	"os"
	"syscall"
	"testing"
)

func wantMode(t *testing.T, path string, want fs.FileMode) {
	t.Helper()
	info, err := os.Lstat(path)
	must(t, err)
	if info.Mode() != want {
		t.Errorf("%s is %v, want %v", path, info.Mode(), want)
	}
}

func TestAWriteThatFailsHalfwayLosesNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, files.Write("save", []byte("old")))
	var usual syscall.Rlimit
	must(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &usual))
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 1 << 20, Max: usual.Max}))
	err := files.Write("save", []byte("new"), make([]byte, 1<<20))
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &usual))
	wantFailure(t, err, "save: the file would be too large. The earlier file is unchanged.", "précédent est intact")
	wantAlone(t, "save", "old")
}

func TestWriteKeepsPermissionsAndLinks(t *testing.T) {
	t.Chdir(t.TempDir())
	defer syscall.Umask(syscall.Umask(0o022))
	must(t, files.Write("real/save"))
	wantMode(t, "real/save", 0o644)
	must(t, os.Chmod("real/save", 0o600))
	must(t, os.Symlink("real/save", "link"))
	must(t, files.Write("link", []byte("new")))
	wantAlone(t, "real/save", "new")
	wantMode(t, "real/save", 0o600)
}

func TestWriteLeavesAPipeAlone(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, syscall.Mkfifo("pipe", 0o600))
	wantFailure(t, files.Write("pipe"), "not an ordinary file", "pas un fichier ordinaire")
	wantMode(t, "pipe", fs.ModeNamedPipe|0o600)
}
