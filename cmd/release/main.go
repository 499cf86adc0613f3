// Release builds rulehost for people who do not have Go: an archive for each system, and their checksums.
//
//	go run ./cmd/release [-o FOLDER] [OS/ARCH…]
package main

import (
	"cmp"
	"crypto/sha256"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

var allTargets = []string{"linux/amd64", "linux/arm64", "darwin/amd64", "darwin/arm64", "windows/amd64"}

func main() {
	folder := flag.String("o", "dist", "write the archives to this `folder`")
	flag.Parse()
	targets := flag.Args()
	if len(targets) == 0 {
		targets = allTargets
	}
	if err := release(*folder, targets); err != nil {
		fmt.Fprintln(os.Stderr, "release:", err)
		os.Exit(1)
	}
}

func release(folder string, targets []string) error {
	for _, target := range targets {
		if !slices.Contains(allTargets, target) {
			return fmt.Errorf("%q is none of %s", target, strings.Join(allTargets, ", "))
		}
	}
	root, err := goTool(nil, "list", "-m", "-f", "{{.Dir}}", "rulehost")
	if err != nil {
		return err
	}
	manual, err := manualIn(os.DirFS(root))
	if err != nil {
		return err
	}
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	var sums strings.Builder
	for _, target := range targets {
		name, archive, err := archiveFor(target, manual)
		if err == nil {
			err = os.WriteFile(filepath.Join(folder, name), archive, 0o644)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", target, err)
		}
		fmt.Println(filepath.Join(folder, name))
		fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(archive), name)
	}
	return os.WriteFile(filepath.Join(folder, "SHA256SUMS"), []byte(sums.String()), 0o644)
}

// manualIn gives the README and the manual, with the games' Lua, which is what a homebrewer copies from.
func manualIn(root fs.FS) (files []file, err error) {
	for _, top := range []string{"README.md", "docs", "content", "scripts"} {
		err = fs.WalkDir(root, top, func(path string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() || strings.HasSuffix(path, ".go") {
				return err
			}
			content, err := fs.ReadFile(root, path)
			files = append(files, file{path, content, 0o644})
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	return files, nil
}

func archiveFor(target string, manual []file) (name string, archive []byte, err error) {
	system, processor, _ := strings.Cut(target, "/")
	env := []string{"CGO_ENABLED=0", "GOOS=" + system, "GOARCH=" + processor}
	program, err := build(env)
	if err != nil {
		return "", nil, err
	}
	notices, err := licences(env)
	if err != nil {
		return "", nil, err
	}
	name = "rulehost-" + cmp.Or(map[string]string{"darwin": "macos"}[system], system) + "-" + processor
	files := append(slices.Clone(manual), file{"THIRD-PARTY.txt", notices, 0o644})
	if system == "windows" {
		archive, err = zipOf(name, append(files, file{"rulehost.exe", program, 0o755}))
		return name + ".zip", archive, err
	}
	archive, err = tarballOf(name, append(files, file{"rulehost", program, 0o755}))
	return name + ".tar.gz", archive, err
}

func build(env []string) ([]byte, error) {
	scratch, err := os.MkdirTemp("", "rulehost-release")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	program := filepath.Join(scratch, "rulehost")
	if _, err := goTool(env, "build", "-trimpath", "-ldflags=-s -w", "-o", program, "rulehost/cmd/rulehost"); err != nil {
		return nil, err
	}
	return os.ReadFile(program)
}

// licences gathers those of the modules in the program, which ask to go with any copy of it.
func licences(env []string) ([]byte, error) {
	listed, err := goTool(env, "list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{else}}Go {{.Root}}{{end}}", "rulehost/cmd/rulehost")
	if err != nil {
		return nil, err
	}
	var all []byte
	for _, line := range slices.Compact(slices.Sorted(strings.SplitSeq(listed, "\n"))) {
		module, folder, _ := strings.Cut(line, " ")
		entries, _ := os.ReadDir(folder) // an empty line has none
		for _, entry := range entries {
			if upper := strings.ToUpper(entry.Name()); entry.IsDir() || !strings.HasPrefix(upper, "LICEN") && !strings.HasPrefix(upper, "COPYING") {
				continue
			}
			licence, err := os.ReadFile(filepath.Join(folder, entry.Name()))
			if err != nil {
				return nil, err
			}
			all = fmt.Appendf(all, "== %s ==\n\n%s\n", module, licence)
		}
	}
	return all, nil
}

func goTool(env []string, args ...string) (string, error) {
	command := exec.Command("go", args...)
	command.Env, command.Stderr = append(os.Environ(), env...), os.Stderr
	out, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w", args[0], err)
	}
	return strings.TrimSpace(string(out)), nil
}
