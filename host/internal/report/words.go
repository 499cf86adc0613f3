package report

import (
	"fmt"
	"strconv"
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"rulehost/host/internal/rules"
	"rulehost/host/internal/sim"
	"rulehost/host/internal/text"
)

// speaker words things in one language.
type speaker struct{ lang text.Lang }

func (s speaker) say(en, fr string, args ...any) string {
	return fmt.Sprintf(text.T(en, fr).In(s.lang), args...)
}

// name puts a script's text on one line.
func (s speaker) name(t text.Text) string {
	return strings.Join(strings.Fields(text.Safe(t.In(s.lang))), " ")
}

// number formats with the language's separators.
func (s speaker) number(format string, n any) string {
	return message.NewPrinter(language.Make(s.lang.String())).Sprintf(format, n)
}

func (s speaker) count(n int) string { return s.number("%d", n) }

func (s speaker) decimal(n float64) string { return s.number("%.1f", n) }

func (s speaker) signed(n float64) string {
	if shown := s.decimal(n); n < 0 || n == 0 {
		return shown
	}
	return "+" + s.decimal(n)
}

// percent never rounds the possible to 0%, nor the uncertain to 100%.
func (s speaker) percent(share float64) string {
	const negligible = 1e-9
	shown := s.decimal(100 * share)
	if share > 0 && share < 0.0005 {
		shown = "<" + s.decimal(0.1)
	} else if share >= 0.9995 && share < 1-negligible {
		shown = ">" + s.decimal(99.9)
	}
	return s.say("%s%%", "%s\u00a0%%", shown)
}

func (s speaker) span(low, high string) string { return s.say("%s to %s", "%s à %s", low, high) }

func (s speaker) interval(ci [2]float64) string { return s.span(s.percent(ci[0]), s.percent(ci[1])) }

func (s speaker) outcome(outcome string) string {
	return map[string]text.Text{
		rules.Won: text.T("Won", "Victoire"), rules.Lost: text.T("Lost", "Défaite"), rules.Fled: text.T("Fled", "Fuite"),
		sim.Unfinished: text.T("Unfinished", "Inachevée"), sim.Failed: text.T("Error", "Erreur"),
	}[outcome].In(s.lang)
}

func share(part, whole int) float64 { return float64(part) / float64(max(whole, 1)) }

func seedOf(sample sim.Sample) string { return strconv.FormatUint(sample.Seed, 10) }
