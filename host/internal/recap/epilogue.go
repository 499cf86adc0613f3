package recap

import (
	"slices"

	"rulehost/host/internal/rules"
	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
	"rulehost/host/internal/view"
)

// Epilogue is a finished game in a few lines.
type Epilogue struct {
	Lines []string
	// Party has the names of those who were in it at the end.
	Party []string
	// Points is the host's own score, which a ruleset may build on.
	Points int
}

// What the host's score is made of. Health counts only in a victory, so that giving up early earns nothing.
const (
	pointsForAFight   = 100
	pointsForAFoe     = 10
	pointsForVictory  = 500
	pointsForUnharmed = 200
)

// deeds is what the beats of a whole game add up to.
type deeds struct {
	party       []string
	won, felled int
	// foes are those of this scene's fight, and last those of the latest that was won.
	foes, last []string
	// blow is the hardest that the party dealt.
	blow beat
}

// EpilogueOf tells a game that is over.
func EpilogueOf(evening view.Evening, lang text.Lang) Epilogue {
	w, d := wording{lang}, deeds{}
	var standing []string
	health := 0.0
	for _, c := range evening.Status.Creatures {
		if c.Side != rules.Party || c.Benched {
			continue
		}
		if d.party = append(d.party, w.in(c.Name)); !c.Down {
			standing = append(standing, w.in(c.Name))
		}
		if len(c.Bars) > 0 && c.Bars[0].Max > 0 {
			health += min(max(c.Bars[0].Value/c.Bars[0].Max, 0), 1)
		}
	}
	for _, line := range evening.Lines {
		d.take(w, line)
	}
	story := Epilogue{Party: d.party, Points: d.won*pointsForAFight + d.felled*pointsForAFoe}
	if evening.Over == rules.Won {
		story.Points += pointsForVictory + int(pointsForUnharmed*health/float64(max(len(d.party), 1)))
	}
	lines := []string{d.tally(w), d.hardestBlow(w), d.end(w, evening.Over, standing)}
	story.Lines = slices.DeleteFunc(lines, func(line string) bool { return line == "" })
	return story
}

func (d *deeds) take(w wording, line view.Line) {
	if line.Style == state.Title {
		d.foes = nil
	}
	if line.Style != state.Beat {
		return
	}
	switch b := readBeat(w, line); {
	case b.kind == state.BeatFight:
		d.foes = b.names
	case b.kind == rules.Won:
		d.won, d.last = d.won+1, d.foes
	case b.kind == state.BeatDown && !slices.Contains(d.party, b.name(0)) && (slices.Contains(d.foes, b.name(0)) || slices.Contains(d.party, b.name(1))):
		d.felled++
	case b.kind == state.BeatBlow && slices.Contains(d.party, b.name(2)) && b.amount > d.blow.amount:
		d.blow = b
	}
}

func (d *deeds) tally(w wording) string {
	if d.party == nil || d.won == 0 && d.felled == 0 {
		return ""
	}
	fights, foes := w.say("%d fights won", "%d combats gagnés", d.won), w.say("%d foes brought down", "%d ennemis abattus", d.felled)
	switch d.won {
	case 0:
		fights = w.say("no fight won", "aucun combat gagné")
	case 1:
		fights = w.say("one fight won", "un combat gagné")
	}
	switch d.felled {
	case 0, d.won:
		return w.say("%s: %s.", "%s : %s.", w.list(d.party), fights)
	case 1:
		foes = w.say("one foe brought down", "un ennemi abattu")
	}
	return w.say("%s: %s, %s.", "%s : %s, %s.", w.list(d.party), fights, foes)
}

func (d *deeds) hardestBlow(w wording) string {
	if d.blow.kind == "" {
		return ""
	}
	return w.say("%s struck the best blow, which took %s %s off %s.", "Le plus beau coup : %s a ôté %s %s à %s.",
		d.blow.name(2), value.FormatNumber(d.blow.amount), d.blow.name(1), d.blow.name(0))
}

func (d *deeds) end(w wording, over string, standing []string) string {
	words := w.in(endings[over])
	if over == rules.Lost && d.foes != nil {
		words = w.say("It ends in defeat, against %s.", "Tout finit par une défaite, face à %s.", w.list(d.foes))
	} else if over == rules.Won && d.last != nil {
		words = w.say("It ends in victory, over %s.", "Tout finit par une victoire, sur %s.", w.list(d.last))
	}
	if standing != nil && len(standing) < len(d.party) {
		words += " " + w.say("Still standing: %s.", "Encore debout : %s.", w.list(standing))
	}
	return words
}
