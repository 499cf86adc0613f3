package dice

import (
	"os"
	"regexp"
	"strings"
	"testing"
)

func readManual(t *testing.T, pattern string) [][]string {
	t.Helper()
	page, err := os.ReadFile("../../docs/dice.md")
	if err != nil {
		t.Fatal(err)
	}
	examples := regexp.MustCompile(pattern).FindAllStringSubmatch(strings.ReplaceAll(string(page), "\r", ""), -1)
	if len(examples) == 0 {
		t.Fatalf("the manual has nothing like %s", pattern)
	}
	return examples
}

func TestManualRolls(t *testing.T) {
	for _, row := range readManual(t, "\\| `([^`]+)` \\| ([-0-9, ]+) \\| `([^`]+)` \\|") {
		if result, err := rollWith(t, row[1], row[2]); err != nil || result.String() != row[3] {
			t.Errorf("%s = %s, %v; the manual says %s", row[1], result, err, row[3])
		}
	}
}

func TestManualRefusals(t *testing.T) {
	for _, row := range readManual(t, "(?m)^\\| `([^`]+)` \\| [^|]+ \\|$") {
		if _, err := Parse(row[1]); err == nil {
			t.Errorf("%s is accepted", row[1])
		}
	}
}

func TestManualCharts(t *testing.T) {
	for _, block := range readManual(t, "\\$ rulehost odds (.+)\n([^`]+)```") {
		if chart := chartOf(t, "en", strings.Fields(block[1])...); chart != block[2] {
			t.Errorf("the chart of %s is\n%s", block[1], chart)
		}
	}
}
