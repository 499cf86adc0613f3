package dice

import (
	"strings"
	"testing"
)

func chartOf(t *testing.T, lang string, expressions ...string) string {
	t.Helper()
	var distributions []*Distribution
	for _, expression := range expressions {
		distributions = append(distributions, mustOdds(t, expression))
	}
	return Chart(lang, distributions...)
}

// checkFits allows a screen for each table.
func checkFits(t *testing.T, chart string, tables int) {
	t.Helper()
	if strings.Count(chart, "\n") > 30*tables {
		t.Errorf("too tall:\n%s", chart)
	}
	for line := range strings.SplitSeq(chart, "\n") {
		if columns(line) > chartWidth {
			t.Errorf("too wide: %s", line)
		}
	}
}

func TestChartSays(t *testing.T) {
	for _, c := range []struct {
		lang, expressions string
		wants             []string
	}{
		{"en", "2d6", []string{"2d6: mean 7, spread 2.42\n", "\n    7  16.67%   58.33% ████"}},
		{"fr", "3d6", []string{"3d6 : moyenne 10,5, écart type 2,96\n", "au moins", "12,50 %  62,50 %"}},
		{"en", "d%", []string{"\n   1..5   5.00%     100%", "\n96..100   5.00%    5.00%"}},
		{"en", "100d100", []string{"≤ 4099   0.05%", "5000..5099  13.73%", "≥ 6000   0.05%"}},
		{"en", "1d6!", []string{"\n    7   2.78%   16.67%", "\n ≥ 25   0.08%    0.08%"}},
		{"en", "6d6==6", []string{"0  >99.99%     100%", "1   <0.01%   <0.01%"}},
		{"en", "5", []string{"5    100%     100%"}},
		{"en", "d10000*d10000", []string{"sampled from 100000 rolls"}},
	} {
		chart := chartOf(t, c.lang, strings.Fields(c.expressions)...)
		for _, want := range c.wants {
			if !strings.Contains(chart, want) {
				t.Errorf("no %q in\n%s", want, chart)
			}
		}
	}
}

func TestChartFits(t *testing.T) {
	for expressions, tables := range map[string]int{
		"100d100 2d6 -1d1000":              1,
		"10d6*3":                           1,
		"1d6!*1d6!":                        1,
		"d4 d6 d8 d10 d12 d20 d%":          3,
		"(d199-100)*92233720368547758 1d6": 2,
		"2d6#" + strings.Repeat("火", 200) + " d4 d6 d8": 2,
	} {
		for _, lang := range []string{"en", "fr"} {
			checkFits(t, chartOf(t, lang, strings.Fields(expressions)...), tables)
		}
	}
	if got := Chart("en", nil, &Distribution{}); got != "" {
		t.Errorf("a chart of nothing is %q", got)
	}
}
