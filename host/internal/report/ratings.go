package report

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"rulehost/host/internal/lab"
	"rulehost/host/internal/text"
)

// Ratings is the answer of "rulehost rate" and of /rate.
type Ratings struct {
	Heading
	Ratings []lab.Rating `json:"ratings"`
}

// NewRatings gives each rating that has a knob the command that tunes it, which ends with some flags.
func NewRatings(heading Heading, ratings []lab.Rating, game string, flags []string) *Ratings {
	ratings = slices.Clone(ratings)
	for i, rating := range ratings {
		if rating.Knob != "" {
			ratings[i].Tune = CommandLine(append([]string{"rulehost", "tune", game, rating.Knob, "--target", "fair"}, flags...))
		}
	}
	return &Ratings{heading, ratings}
}

var needsQuotes = regexp.MustCompile(`[^\pL\pN_./:=,+-]`)

// CommandLine joins words as a shell would need them.
func CommandLine(words []string) string {
	words = slices.Clone(words)
	for i, word := range words {
		if needsQuotes.MatchString(word) {
			words[i] = "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
		}
	}
	return strings.Join(words, " ")
}

// Facts is the report itself.
func (r *Ratings) Facts() any { return r }

// Text ends with the verdicts.
func (r *Ratings) Text() string {
	p := r.page()
	failures, verdicts, scales := r.sections()
	return layOut(slices.Concat([]section{{Title: p.Title, Lead: p.Subtitle}}, failures, scales, verdicts))
}

func (r *Ratings) page() page {
	s := speaker{r.Lang}
	subtitle := r.conditions()
	if r.Interrupted {
		subtitle += s.say(" Stopped early.", " Arrêt avant la fin.")
	}
	return page{r.Lang, s.name(r.Title), subtitle, slices.Concat(r.sections())}
}

func (r *Ratings) sections() (failures, verdicts, scales []section) {
	s := speaker{r.Lang}
	if len(r.Ratings) == 0 {
		return nil, []section{{Title: s.say("Nothing to rate", "Rien à évaluer"), Lead: s.say(
			"This pack has no thing and no creature. To measure a rule or an encounter: rulehost sim GAME --vs-pack PATH",
			"Ce pack n’a ni objet ni créature. Pour mesurer une règle ou une rencontre : rulehost sim JEU --vs-pack CHEMIN")}}, nil
	}
	part := section{Title: "Verdicts", Head: []string{"", "Verdict", s.say("Worth", "Valeur"), s.say("95%% interval", "Intervalle"), s.say("Nearest", "Proche de")}}
	var groups [][]lab.Rating
	for _, one := range r.Ratings {
		failures = append(failures, s.failures(s.name(one.Label), one.Failures))
		cells := []string{s.name(one.Label), s.rated(one.Verdict), "", "", ""}
		if one.Trials > 0 && one.Count == 0 {
			cells[2], cells[3] = s.worth(one.Worth.Worth, one.Method), s.span(s.worth(one.CI95[0], one.Method), s.worth(one.CI95[1], one.Method))
			if one.CI95[1]-one.CI95[0] >= lab.UnknownWidth {
				cells[3] = "?"
			}
			if i := slices.IndexFunc(one.Shipped, func(w lab.Worth) bool { return w.ID == one.Near }); i >= 0 {
				cells[4] = s.name(one.Shipped[i].Label)
			}
			if i := slices.IndexFunc(groups, func(g []lab.Rating) bool { return sameScale(g[0], one) }); i >= 0 {
				groups[i] = append(groups[i], one)
			} else {
				groups = append(groups, []lab.Rating{one})
			}
		}
		part.Rows, part.Notes = append(part.Rows, row{Cells: cells}), append(part.Notes, s.advice(one)...)
	}
	for _, group := range groups {
		scales = append(scales, s.scale(group))
	}
	return slices.DeleteFunc(failures, isEmpty), []section{part}, scales
}

func sameScale(a, b lab.Rating) bool {
	return a.Kind == b.Kind && a.Method == b.Method && slices.Equal(a.Shipped, b.Shipped)
}

func (s speaker) rated(verdict lab.Verdict) string {
	return map[lab.Verdict]text.Text{
		lab.Weak: text.T("weak", "faible"), lab.Fair: text.T("fair", "équilibré"), lab.Strong: text.T("strong", "fort"),
		lab.Unused: text.T("unused", "inutilisé"), lab.Unclear: text.T("unclear", "incertain"),
	}[verdict].In(s.lang)
}

func (s speaker) worth(n float64, method lab.Method) string {
	if method == lab.WholeRuns {
		n *= 100
	}
	return s.signed(n)
}

func (s speaker) method(method lab.Method) string {
	if method == lab.WholeRuns {
		return s.say("Measured on whole runs, since single fights would miss what it does: worth is in points of win rate.",
			"Mesuré sur des parties entières, car des combats isolés manqueraient son effet : la valeur est en points de taux de victoire.")
	}
	return s.say("Measured on single fights, played with it and without on the same dice: worth is how far it moves the game’s score in a fight.",
		"Mesuré sur des combats isolés, joués avec et sans, aux mêmes dés : la valeur est ce qu’il change au score d’un combat.")
}

// scale draws some ratings among the shipped ones that they were judged against.
func (s speaker) scale(group []lab.Rating) section {
	first := group[0]
	part := section{Title: s.say("Among the shipped ones (%s)", "Parmi ceux du jeu (%s)", text.Unmarked(first.Kind)), Lead: s.method(first.Method)}
	for _, one := range group {
		tone := cmp.Or(map[lab.Verdict]string{lab.Fair: "good", lab.Unclear: "own"}[one.Verdict], "bad")
		part.Rows = append(part.Rows, row{[]string{"▸ " + s.name(one.Label), s.worth(one.Worth.Worth, one.Method), s.rated(one.Verdict)}, one.Worth.Worth, tone})
	}
	for _, peer := range slices.Backward(first.Shipped) {
		if !slices.ContainsFunc(group, func(one lab.Rating) bool { return one.Worth == peer }) {
			part.Rows = append(part.Rows, row{[]string{"  " + s.name(peer.Label), s.worth(peer.Worth, first.Method), ""}, peer.Worth, "faint"})
		}
	}
	slices.SortStableFunc(part.Rows, func(a, b row) int { return cmp.Compare(b.Bar, a.Bar) })
	return part
}

// advice says what to do about a rating that is not fair.
func (s speaker) advice(one lab.Rating) []note {
	var said string
	switch {
	case one.Verdict == lab.Fair:
		return nil
	case one.Doubt == lab.Borderline:
		said = s.say("too close to call. A larger --runs would tell.", "trop juste pour trancher. Il faudrait un --runs plus grand.")
	case one.Doubt == lab.Failed:
		said = s.say("runs failed, so there is no verdict.", "des parties sont en erreur, donc pas de verdict.")
	case one.Doubt == lab.NoPeers:
		said = s.say("the game ships nothing of its kind to compare it with.", "le jeu ne fournit rien de ce type à quoi le comparer.")
	case one.Doubt == lab.NotPlayed:
		said = s.say("it could not be brought into any fight.", "impossible de le faire entrer dans un combat.")
	case one.Doubt == lab.Stopped:
		said = s.say("stopped before there was an answer.", "arrêt avant d’avoir une réponse.")
	case one.Tune != "" && one.Verdict == lab.Unused:
		said = s.say("the bot never used it. To see whether a number changes that:", "le bot ne s’en est jamais servi. Pour voir si un nombre y change quelque chose :")
	case one.Tune != "":
		said = s.say("to find a fair number:", "pour trouver un nombre équilibré :")
	case one.Verdict == lab.Unused:
		said = s.say("the bot never used it: it does nothing, or less than the usual moves.", "le bot ne s’en est jamais servi : il ne fait rien, ou moins que les coups habituels.")
	default:
		return []note{{s.say("%s: to tune it, put its number in a field, as in fields = { power = 3 }, read that as self.power, and run:",
			"%s : pour le régler, mettez son nombre dans un champ, comme fields = { power = 3 }, lisez-le par self.power, et lancez :", s.name(one.Label)),
			s.say("rulehost tune GAME %s.power --target fair --pack PATH", "rulehost tune JEU %s.power --target fair --pack CHEMIN", one.ID)}}
	}
	return []note{{s.say("%s: %s", "%s : %s", s.name(one.Label), said), one.Tune}}
}
