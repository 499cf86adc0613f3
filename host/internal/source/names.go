package source

import (
	"path"
	"strings"

	"rulehost/host/internal/storage"
)

const (
	scriptExt    = ".lua"
	playExt      = ".play"
	zipExt       = ".zip"
	manifestName = "pack.lua"
)

func extension(name string) string { return strings.ToLower(path.Ext(name)) }

func stem(name string) string { return strings.TrimSuffix(name, path.Ext(name)) }

func isManifest(name string) bool { return strings.EqualFold(name, manifestName) }

func isSource(name string) bool { return extension(name) == scriptExt || extension(name) == playExt }

// isMisnamed spots "thorns.lua.txt", which Notepad and TextEdit make of "thorns.lua".
func isMisnamed(name string) bool {
	switch extension(name) {
	case ".txt", ".rtf", ".doc", ".docx", ".odt":
		return isSource(stem(name))
	}
	return false
}

// matters reports whether a file in a pack is read, or earns a message.
func matters(name string) bool { return isSource(name) || isMisnamed(name) }

// isClutter spots the files and folders that systems and editors leave behind.
func isClutter(base string) bool {
	switch {
	case base == "__MACOSX", strings.HasPrefix(base, "."), strings.HasPrefix(base, "~"):
		return true
	case strings.HasPrefix(base, "#") && strings.HasSuffix(base, "#"):
		return true
	}
	return hasBackupEnding(base) || isSource(base) && hasBackupEnding(stem(base))
}

func hasBackupEnding(name string) bool {
	return strings.HasSuffix(name, "~") || extension(name) == ".bak" || extension(name) == ".orig"
}

// isTypeFile spots LuaCATS declarations, which are for editors and must not run.
func isTypeFile(script string) bool {
	line, _, _ := strings.Cut(script, "\n")
	tag, isAnnotation := strings.CutPrefix(strings.TrimSpace(line), "---")
	words := strings.Fields(tag)
	return isAnnotation && len(words) > 0 && words[0] == "@meta"
}

// namesIn lists a folder in order, without its clutter. A folder that cannot be read has no names.
func namesIn(files storage.Reader, folder string) []string {
	children, _ := files.ReadDir(folder)
	var names []string
	for _, child := range children {
		if !isClutter(child.Name()) {
			names = append(names, child.Name())
		}
	}
	return names
}
