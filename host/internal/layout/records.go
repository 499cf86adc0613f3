package layout

import (
	"slices"
	"strconv"
	"strings"

	"rulehost/host/internal/records"
	"rulehost/host/internal/rules"
	"rulehost/host/internal/session"
	"rulehost/host/internal/text"
)

var outcomes = map[string]text.Text{rules.Won: text.T("won", "victoire"), rules.Lost: text.T("lost", "défaite"), rules.Fled: text.T("fled", "fuite")}

// bestRuns has a table for each game, and another for its bots.
func bestRuns(runs session.Records, lang text.Lang) string {
	if len(runs) == 0 {
		return text.T("No record yet. A game that is played to its end, with none of the GM's\ncommands, makes one.",
			"Pas encore de record. Il faut finir une partie sans les commandes du MJ.").In(lang)
	}
	var parts []string
	for len(runs) > 0 {
		first := runs[0]
		count := slices.IndexFunc(runs, func(run records.Run) bool { return run.Game != first.Game || run.Bot != first.Bot })
		if count < 0 {
			count = len(runs)
		}
		title := first.Title
		if title.Empty() {
			title = text.Plain(first.Game)
		}
		if first.Bot {
			title = text.T("%s, played by bots", "%s, joué par des bots").F(title)
		}
		rows := [][]text.Text{{{}, text.Plain("score"), {}, text.Plain("date"), text.T("seed", "graine"), {}}}
		for i, run := range runs[:count] {
			rows = append(rows, []text.Text{text.Plain(strconv.Itoa(i+1) + "."), text.Plain(strconv.Itoa(run.Score)), outcomes[run.Over],
				text.Plain(text.Clip(run.Date)), text.Plain(text.Clip(run.Seed)), particulars(run)})
		}
		parts, runs = append(parts, title.In(lang)+"\n"+strings.TrimRight(table(session.Table{Rows: rows}, lang), "\n")), runs[count:]
	}
	return strings.Join(parts, "\n\n")
}

func particulars(run records.Run) text.Text {
	var parts []text.Text
	if run.Daily != "" {
		parts = append(parts, text.T("daily", "du jour"))
	}
	if run.Ironman {
		parts = append(parts, text.Plain("ironman"))
	}
	for _, word := range slices.Concat(run.Settings, run.Packs) {
		parts = append(parts, text.Plain(word))
	}
	return text.Join(", ", parts...)
}
