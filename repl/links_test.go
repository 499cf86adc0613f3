package repl

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	fenced      = regexp.MustCompile("(?s)```.*?```")
	codeSpan    = regexp.MustCompile("`[^`\n]*`")
	link        = regexp.MustCompile(`\]\(([^)\s]+)\)`)
	titleLine   = regexp.MustCompile(`(?m)^#+ (.*)$`)
	notInAnchor = regexp.MustCompile(`[^\pL\pN _-]`)
)

func prose(t *testing.T, page string) string {
	content, err := os.ReadFile(page)
	if err != nil {
		t.Fatal(err)
	}
	return fenced.ReplaceAllString(string(content), "")
}

func anchors(t *testing.T, page string) (all []string) {
	for _, title := range titleLine.FindAllStringSubmatch(prose(t, page), -1) {
		all = append(all, strings.ReplaceAll(notInAnchor.ReplaceAllString(strings.ToLower(title[1]), ""), " ", "-"))
	}
	return all
}

func TestTheManualHasNoDeadLinkAndNoLostPage(t *testing.T) {
	topics, _ := filepath.Glob("../docs/*.md")
	reference, _ := filepath.Glob("../docs/reference/*.md")
	const readme = "../README.md"
	var listed []string
	for _, page := range slices.Concat(topics, reference, []string{readme}) {
		for _, found := range link.FindAllStringSubmatch(codeSpan.ReplaceAllString(prose(t, page), ""), -1) {
			if strings.Contains(found[1], "://") {
				continue
			}
			target, anchor, _ := strings.Cut(found[1], "#")
			if target == "" {
				target = filepath.Base(page)
			}
			target = filepath.Join(filepath.Dir(page), target)
			if _, err := os.Stat(target); err != nil || anchor != "" && !slices.Contains(anchors(t, target), anchor) {
				t.Errorf("%s links to %s, which does not exist", page, found[1])
			}
			if page == readme {
				listed = append(listed, target)
			}
		}
	}
	for _, page := range topics {
		if !slices.Contains(listed, page) {
			t.Errorf("the README does not list %s", page)
		}
	}
}
