package session

import (
	"slices"
	"strings"

	"rulehost/host/internal/engine"
	"rulehost/host/internal/text"
)

// describeInputs quotes the inputs that an undo or a redo goes over, the nearest first. It is for the GM, or for the
// player who made them: a typed line may hold any secret.
func describeInputs(inputs []input) text.Text {
	const most = 5
	var quotes []text.Text
	for _, in := range slices.Backward(inputs[max(len(inputs)-most, 0):]) {
		quotes = append(quotes, in.quoted())
	}
	if more := len(inputs) - most; more > 0 {
		return text.T("%s and %d more", "%s et %d de plus").F(text.Join(", ", quotes...), more)
	}
	return text.Join(", ", quotes...)
}

// quoted is the typed line, with what it picked in place of a menu's number.
func (in input) quoted() text.Text {
	line := in.line
	if _, isNumber := engine.ReadInt(line); isNumber && in.move.Step == nil && in.move.Answer != "" {
		line = in.move.Answer
	} else if first, rest, _ := strings.Cut(line, " "); in.move.Step != nil && in.move.Step.Op == engine.OpAct {
		if _, isNumber = engine.ReadInt(first); isNumber {
			words := []string{in.move.Step.Name, engine.JoinWords(in.move.Step.Words)}
			for _, answer := range in.move.Inputs {
				words = append(words, answer.Answer)
			}
			if in.move.Inputs == nil {
				words = append(words, rest)
			}
			line = strings.Join(words, " ")
		}
	} else if isNumber && in.move.Step != nil {
		line = string(in.move.Step.Op)
	}
	if line == "" {
		return text.T("an earlier input", "une saisie antérieure")
	}
	return quote(line)
}

func quote(line string) text.Text {
	return text.T("“%s”", "« %s »").F(text.Clip(strings.Join(strings.Fields(text.Unmarked(line)), " ")))
}

// describeNext is describeInputs for the one input that leads on from where the game stands, with whose it was.
func describeNext(r *Request, in input) text.Text {
	g, who := r.Session.Game, engine.ID(0)
	if step := in.move.Step; step != nil && step.Op == engine.OpAct {
		who = step.Who
	} else if q := g.Questions.Current(); step == nil && q != nil && !q.Party {
		who = q.Who
	}
	if e := g.Entity(who); e != nil && r.viewer().Sees(e) {
		return text.Plain("%s (%s)").F(in.quoted(), e.Label())
	}
	return in.quoted()
}
