package sheet_test

import (
	"strings"
	"testing"

	"rulehost/host/internal/layout"
	"rulehost/host/internal/sheet"

	"charm.land/lipgloss/v2"
)

var sample = sheet.Sheet{
	Lang: "en", Title: "Dagna", Subtitle: "Red Braids",
	Sections: []sheet.Section{
		{Title: "Scores", Rows: []sheet.Row{{Label: "Axe", Value: "+2"}, {Label: "Health", Value: "9 / 12"}}},
		{Title: "Nothing here"},
		{Title: "Story", Rows: []sheet.Row{{Label: "Born", Value: "under the hill"}}, Text: "A brewer.\n\nThen a miner."},
	},
}

// everywhere is a sheet that holds s in every place.
func everywhere(s string) sheet.Sheet {
	return sheet.Sheet{Title: s, Subtitle: s, Sections: []sheet.Section{{Title: s, Rows: []sheet.Row{{Label: s, Value: s}}, Text: s}}}
}

func TestTerminal(t *testing.T) {
	rule := strings.Repeat("═", 80)
	want := rule + "\n  Dagna\n  Red Braids\n" + rule + "\n\n" +
		"Scores " + strings.Repeat("─", 73) + "\n  Axe     +2\n  Health  9 / 12\n\n" +
		"Story " + strings.Repeat("─", 74) + "\n  Born    under the hill\n  A brewer.\n\n  Then a miner.\n"
	if got := layout.Sheet(sample); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestTerminalWrapsAndLosesNothing(t *testing.T) {
	for _, unit := range []string{"x", "épée x ", "斧x", "x-y ", "x\n"} {
		got := layout.Sheet(everywhere(strings.Repeat(unit, 100)))
		if count := strings.Count(got, "x"); count != 600 {
			t.Errorf("%q: %d of 600 are shown", unit, count)
		}
		for line := range strings.SplitSeq(got, "\n") {
			if lipgloss.Width(line) > 80 {
				t.Errorf("%q: too wide: %s", unit, line)
			}
		}
	}
}

func TestMarkdown(t *testing.T) {
	want := "# Dagna\n\nRed Braids\n\n## Scores\n\n- **Axe**: +2\n- **Health**: 9 / 12\n\n" +
		"## Story\n\n- **Born**: under the hill\n\nA brewer.\n\nThen a miner.\n"
	if got := sample.Markdown(); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
	if got := everywhere("a|b").Markdown(); strings.Count(got, `a\|b`) != 6 {
		t.Errorf("not escaped everywhere:\n%s", got)
	}
}

func TestEscapeMarkdown(t *testing.T) {
	for given, want := range map[string]string{
		"Épée d'or, 2d6+1.": "Épée d'or, 2d6+1.",
		"<b>R&D</b>":        "&lt;b&gt;R&amp;D&lt;/b&gt;",
		"a|b *c* _d_ `e`":   "a\\|b \\*c\\* \\_d\\_ \\`e\\`",
		`[a](b) \ ~c~ $d$`:  `\[a\](b) \\ \~c\~ \$d\$`,
		"# one\r\n# two":    `\# one<br>\# two`,
		"    - item":        `\- item`,
		"---":               `\---`,
		"===":               `\===`,
		"12. item":          `12\. item`,
		"-2":                "-2",
		"1.5":               "1.5",
	} {
		if got := sheet.EscapeMarkdown(given); got != want {
			t.Errorf("%q: got %q, want %q", given, got, want)
		}
	}
}

func TestHTML(t *testing.T) {
	got := sample.HTML()
	for _, want := range []string{
		`<html lang="en">`, "<title>Dagna</title>", "<p>A brewer.\n\nThen a miner.</p>", "</html>",
		"<dl class=\"figures\">\n<div><dt>Axe</dt>", "<dl class=\"rows\">\n<div><dt>Born</dt>",
	} {
		if !strings.Contains(got, want) {
			t.Errorf("%q is missing from\n%s", want, got)
		}
	}
	for _, unwanted := range []string{"Nothing here", "src=", "href=", "url(", "@import"} {
		if strings.Contains(got, unwanted) {
			t.Errorf("the page holds %q", unwanted)
		}
	}
}

func TestHTMLKeepsTextAsText(t *testing.T) {
	got := everywhere("<i>R&D</i>").HTML()
	if strings.Contains(got, "<i>") || strings.Count(got, "&lt;i&gt;R&amp;D&lt;/i&gt;") != 7 {
		t.Errorf("not escaped everywhere:\n%s", got)
	}
}

func TestControlCharactersAreDropped(t *testing.T) {
	s := everywhere("a\x1b[2J\a\u202eb")
	for _, got := range []string{layout.Sheet(s), s.Markdown(), s.HTML()} {
		if strings.ContainsAny(got, "\x1b\a\u202e") {
			t.Errorf("a control character is left in %q", got)
		}
	}
}
