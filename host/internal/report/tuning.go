package report

import (
	"slices"

	"rulehost/host/internal/lab"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

// Tuning is the answer of "rulehost tune".
type Tuning struct {
	Heading
	lab.Tuned
}

// Facts is the report itself.
func (t *Tuning) Facts() any { return t }

// Text ends with the answer.
func (t *Tuning) Text() string {
	p := t.page()
	slices.Reverse(p.Sections)
	if t.Count > 0 { // what failed is said first
		p.Sections = append(p.Sections[len(p.Sections)-1:], p.Sections[:len(p.Sections)-1]...)
	}
	return layOut(append([]section{{Title: p.Title, Lead: p.Subtitle}}, p.Sections...))
}

func (t *Tuning) page() page {
	s := speaker{t.Lang}
	subtitle := s.say("Runs: %s. ", "Parties : %s. ", s.count(t.Runs)) + t.conditions()
	return page{t.Lang, s.name(t.Title), subtitle, slices.DeleteFunc([]section{s.failures(t.Field, t.Failures), t.answer(s), t.tried(s)}, isEmpty)}
}

// height words a win rate, or a worth.
func (t *Tuning) height(s speaker, n float64) string {
	if t.Like == nil {
		return s.percent(n)
	}
	return s.worth(n, t.Method)
}

func (t *Tuning) tried(s speaker) section {
	part := section{Title: s.say("Values tried", "Valeurs essayées"),
		Head: []string{text.Clip(t.Field), s.say("Wins", "Victoires"), s.say("95%% interval", "Intervalle"), s.say("Runs", "Parties")}}
	if t.Like != nil {
		part.Head[1], part.Lead = s.say("Worth", "Valeur"), s.method(t.Method)
	}
	for _, try := range t.Tried {
		r := row{Cells: []string{value.FormatNumber(try.Value), t.height(s, try.Mean), s.span(t.height(s, try.CI95[0]), t.height(s, try.CI95[1])), s.count(try.Runs)}, Bar: try.Mean}
		if try.Value == t.Value && t.Reached {
			r.Tone = "good"
		}
		part.Rows = append(part.Rows, r)
	}
	return part
}

func (t *Tuning) answer(s speaker) section {
	best, was, low, high := value.FormatNumber(t.Value), value.FormatNumber(t.Was), value.FormatNumber(t.Low), value.FormatNumber(t.High)
	goal := s.say("%s of wins", "%s de victoires", s.percent(t.Target))
	if t.Like != nil {
		goal = s.say("the worth of %s (%s)", "la valeur de %s (%s)", s.name(t.Like.Label), t.height(s, t.Target))
	}
	var part section
	switch t.Outcome {
	case lab.Reached:
		part.Title = s.say("%s = %s gives %s", "%s = %s donne %s", t.Field, best, goal)
		part.Lead = s.say("It was %s. No other value is as close.", "C’était %s. Aucune autre valeur n’en est aussi proche.", was)
		if low != high {
			part.Lead = s.say("It was %s. Values from %s to %s cannot be told from it.", "C’était %s. Les valeurs de %s à %s ne s’en distinguent pas.", was, low, high)
		}
	case lab.NoEffect:
		part.Title = s.say("%s does not matter here", "%s ne change rien ici", t.Field)
		part.Lead = s.say("From %s to %s, it makes no difference that can be measured.", "De %s à %s, aucune différence n’est mesurable.", low, high)
		if t.Like == nil {
			part.Lead += s.say(" Try a wider --range or, if it seldom comes into play, --encounter or --target fair.",
				" Essayez un --range plus large ou, s’il entre rarement en jeu, --encounter ou --target fair.")
		}
	case lab.OutOfReach:
		part.Title = s.say("The target is out of reach", "La cible est hors d’atteinte")
		part.Lead = s.say("No value of %s that was tried gives %s. The nearest is %s.", "Aucune valeur essayée de %s ne donne %s. La plus proche est %s.", t.Field, goal, best)
	case lab.NotMonotone:
		part.Title = s.say("The curve of %s is not monotone", "La courbe de %s n’est pas monotone", t.Field)
		part.Lead = s.say("It goes both up and down, so several values may give %s. The nearest so far is %s: pick a stretch with --range A..B.",
			"Elle monte et descend : plusieurs valeurs peuvent donner %s. La plus proche ici est %s : choisissez une plage avec --range A..B.", goal, best)
	case lab.TooCoarse:
		part.Title = s.say("The target is out of reach: it falls between two values", "La cible est hors d’atteinte : elle tombe entre deux valeurs")
		part.Lead = s.say("One step of %s jumps over %s. The nearest is %s; another number may allow finer steps.",
			"Un seul pas de %s saute par-dessus %s. La valeur la plus proche est %s ; un autre nombre permettrait des pas plus fins.", t.Field, goal, best)
	case lab.RunsFailed:
		return section{Title: s.say("No answer", "Pas de réponse"), Lead: s.say("Runs failed, or the rules refuse the values of %s. Mend that first.",
			"Des parties sont en erreur, ou les règles refusent les valeurs de %s. Corrigez d’abord cela.", t.Field)}
	default:
		return section{Title: s.say("Stopped early", "Arrêt avant la fin"), Lead: s.say("The nearest value so far is %s.", "La valeur la plus proche jusqu’ici est %s.", best)}
	}
	rate := s.say("With %s, the party wins %s of whole runs (%s).", "Avec %s, le groupe gagne %s des parties entières (%s).", best, s.percent(t.WinRate), s.interval(t.CI95))
	if t.Given {
		rate = s.say("Given it at the start, with %s, the party wins %s of whole runs (%s).", "S’il le reçoit au départ, avec %s, le groupe gagne %s des parties entières (%s).",
			best, s.percent(t.WinRate), s.interval(t.CI95))
	}
	part.Notes = append([]note{{Text: rate}}, t.place(s)...)
	return part
}

func (t *Tuning) place(s speaker) []note {
	where := s.say("%s:%d", "%s:%d", t.File, t.Line)
	switch {
	case t.File == "":
		return nil
	case t.Written:
		return []note{{s.say("It is now written at:", "C’est désormais écrit en :"), where}}
	case !t.Reached:
		return []note{{s.say("Nothing was changed at:", "Rien n’a changé en :"), where}}
	case t.Patch != "":
		return []note{{s.say("It comes with rulehost, at:", "Il est fourni avec rulehost, en :"), where},
			{s.say("To change it, put this in a pack:", "Pour le changer, mettez ceci dans un pack :"), t.Patch}}
	}
	return []note{{s.say("--write would edit:", "--write modifierait :"), where}}
}
