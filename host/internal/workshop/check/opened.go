package check

import (
	"rulehost/host/internal/pack"
	"rulehost/host/internal/text"
)

// Opened checks one pack that has been read already, beside the others that are installed for its game.
func Opened(shelf *pack.Shelf, p *pack.Pack, game string) Report {
	var report Report
	report.check(shelf, &group{game: game, packs: []*pack.Pack{p}}, func(text.Text) {})
	return report
}
