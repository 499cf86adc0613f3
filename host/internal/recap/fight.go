package recap

import (
	"slices"
	"strings"

	"rulehost/host/internal/rules"
	"rulehost/host/internal/state"
	"rulehost/host/internal/value"
)

// fight gathers what happened in one, to keep its turning points: arrivals, falls, close calls and the hardest blow.
type fight struct {
	foes    []string
	moments []moment
	// end has no kind while the fight goes on.
	end beat
}

// moment is a beat, or else words that were said or narrated.
type moment struct {
	beat  beat
	kind  Kind
	words string
	// fatal is true for a blow whose next moment is the fall that it caused.
	fatal bool
}

func (f *fight) part(w wording) Part {
	part := Part{Kind: Fight, Text: w.say("A fight", "Un combat")}
	if f.foes != nil {
		part.Text = w.say("Against %s", "Contre %s", w.list(f.foes))
	}
	round := 0
	for rest := f.turningPoints(); len(rest) > 0; {
		if rest[0].words != "" {
			part.Items, rest = append(part.Items, Item{Kind: rest[0].kind, Text: rest[0].words}), rest[1:]
			continue
		}
		item := Item{Kind: Events}
		if b := rest[0].beat; b.round != round {
			item.Lead, round = w.say("Round %d", "Round %d", b.round), b.round
		}
		var sentences []string
		for len(rest) > 0 && rest[0].words == "" && rest[0].beat.round == round {
			sentence, used := sentence(w, rest)
			sentences, rest = append(sentences, sentence), rest[used:]
		}
		item.Text = strings.Join(sentences, " ")
		part.Items = append(part.Items, item)
	}
	if f.end.kind != "" {
		part.Items = append(part.Items, Item{Kind: Outcome, Text: f.verdict(w)})
	}
	return part
}

// turningPoints keeps one blow, if there were several to compare, and the first time that each friend was brought low.
func (f *fight) turningPoints() (kept []moment) {
	hardest, blows := -1, 0
	for i, m := range f.moments {
		if m.beat.kind != state.BeatBlow {
			continue
		} else if blows++; hardest < 0 || m.beat.amount > f.moments[hardest].beat.amount {
			hardest = i
		}
	}
	low := map[string]bool{}
	for i, m := range f.moments {
		switch m.beat.kind {
		case state.BeatBlow:
			if i != hardest || blows < 2 {
				continue
			}
			m.fatal = i+1 < len(f.moments) && f.moments[i+1].beat.kind == state.BeatDown && f.moments[i+1].beat.name(0) == m.beat.name(0)
		case state.BeatLow:
			if low[m.beat.name(0)] {
				continue
			}
			low[m.beat.name(0)] = true
		case state.BeatDown, state.BeatJoin, state.BeatRise:
		default:
			if m.words == "" {
				continue
			}
		}
		kept = append(kept, m)
	}
	return kept
}

// sentence words the first of some moments, with those after it that it can take in, and says how many that makes.
func sentence(w wording, moments []moment) (words string, used int) {
	b := moments[0].beat
	if b.kind == state.BeatBlow {
		return blow(w, moments)
	}
	by := b.name(1)
	if used = slices.IndexFunc(moments, func(m moment) bool { return m.beat.kind != b.kind || m.beat.round != b.round || m.beat.name(1) != by }); used < 0 {
		used = len(moments)
	}
	var names []string
	for _, m := range moments[:used] {
		names = append(names, m.beat.name(0))
	}
	if by != "" {
		return w.say("%s brings down %s.", "%s abat %s.", by, w.list(names)), used
	}
	forms := map[string][4]string{
		state.BeatDown: {"%s falls.", "%s tombe.", "%s fall.", "%s tombent."},
		state.BeatLow:  {"%s is badly hurt.", "%s est mal en point.", "%s are badly hurt.", "%s sont mal en point."},
		state.BeatRise: {"%s is back up.", "%s se relève.", "%s are back up.", "%s se relèvent."},
		state.BeatJoin: {"%s joins the fight.", "%s entre dans la mêlée.", "%s join the fight.", "%s entrent dans la mêlée."},
	}[b.kind]
	if used > 1 {
		return w.say(forms[2], forms[3], w.list(names)), used
	}
	return w.say(forms[0], forms[1], names[0]), used
}

// blow is sentence for the hardest blow, with the fall that it caused.
func blow(w wording, moments []moment) (words string, used int) {
	b := moments[0].beat
	who, by, amount := b.name(0), b.name(2), value.FormatNumber(b.amount)+" "+b.name(1)
	switch fatal := moments[0].fatal; {
	case fatal && by != "":
		return w.say("%s brings down %s with the hardest blow of the fight (%s).", "%s abat %s du coup le plus rude du combat (%s).", by, who, amount), 2
	case fatal:
		return w.say("%s falls to the hardest blow of the fight (%s).", "%s tombe sous le coup le plus rude du combat (%s).", who, amount), 2
	case by != "":
		return w.say("%s deals %s the hardest blow of the fight (%s).", "%s porte à %s le coup le plus rude du combat (%s).", by, who, amount), 1
	}
	return w.say("%s takes the hardest blow of the fight (%s).", "%s encaisse le coup le plus rude du combat (%s).", who, amount), 1
}

func (f *fight) verdict(w wording) string {
	length := w.say("%d rounds", "%d rounds", f.end.round)
	if f.end.round == 1 {
		length = w.say("one round", "un round")
	}
	switch f.end.kind {
	case rules.Won:
		return w.say("Won in %s.", "Victoire en %s.", length)
	case rules.Lost:
		return w.say("Lost after %s.", "Défaite après %s.", length)
	}
	return w.say("Broken off after %s.", "Combat rompu après %s.", length)
}
