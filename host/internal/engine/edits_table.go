package engine

import (
	"slices"
	"strconv"

	"rulehost/host/dice"
	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

// The edits that are about the people at the table rather than the story: talk, secrets, dice and who plays.

// Whisper is the Value of an OpWhisper: whom it is said to be for, and the members of its audience.
func Whisper(to text.Text, members []string) value.Value {
	return value.OfList([]value.Value{value.OfText(to), value.OfStrings(members)})
}

func (ed *edits) talk(step Step) {
	line, args := state.Line{Style: state.Talk}, []value.Value{value.OfString(step.Name), value.OfString(step.Text)}
	switch {
	case step.Op == OpNote:
		line = state.Line{Style: state.Memo, Message: state.Plain(text.Plain(step.Text)), For: state.GMOnly}
	case step.Op == OpWhisper:
		template := text.T("{1}, to {3}: {2}", "{1}, à {3} : {2}")
		if step.Name == "" {
			args[0] = ed.someone(0)
		}
		line.Message, line.For = ed.Log.Message(template, append(args, step.Value.At(value.OfInt(1)))), &state.Audience{}
		for _, member := range step.Value.At(value.OfInt(2)).Items() {
			line.For.Members = append(line.For.Members, member.Str())
		}
	case step.Name == "":
		line = state.Line{Style: state.Story, Message: state.Plain(text.Plain(step.Text))}
	default:
		line.Message = ed.Log.Message(text.T("{1}: {2}", "{1} : {2}"), args)
	}
	ed.Log.add(line)
}

// roll never asks a player for real dice: the whole table would wait for what he can roll by himself.
func (ed *edits) roll(step Step) {
	ed.Log.mark()
	if total := ed.rollAside(step.Text, roll{label: value.OfString(step.Name), delegated: step.Name != ""}); ed.Dice.current.taken == 0 {
		ed.Dice.logRoll([]value.Value{value.OfString(step.Name)}, text.Plain("{1} = {2}"), []value.Value{value.OfString(step.Text), value.OfInt(total)})
	}
	if expr, err := dice.Parse(step.Text); err == nil && !DiceNote(expr).Empty() {
		ed.Log.Tell(state.Rules, text.Plain("{1}"), value.OfText(DiceNote(expr)))
	}
}

// DiceNote warns of a meaning that dice may not have been typed for, or is empty.
func DiceNote(expr *dice.Expr) text.Text { return text.T(expr.Note("en"), expr.Note("fr")) }

func (ed *edits) conceal(e *state.Entity, unseen bool) {
	switch {
	case unseen && e.Unseen:
		ed.Refuse(text.T("%s is unseen already.", "%s est déjà invisible.").F(e.Label()))
	case unseen:
		ed.confide(text.T("%s is now unseen.", "%s est désormais invisible.").F(e.Label()))
		ed.Secrets.Hide(e.ID)
	case !e.Unseen:
		ed.Refuse(text.T("%s is in plain sight already.", "%s est déjà à la vue de tous.").F(e.Label()))
	default:
		ed.Secrets.Reveal(e.ID)
	}
}

func (ed *edits) show(rough bool) {
	if ed.World.Table.Rough = rough; rough {
		ed.confide(text.T("Players now get the health of foes in words.", "Les joueurs n’ont plus qu’une idée de la santé des ennemis."))
	} else {
		ed.confide(text.T("Players now get the health of foes in figures.", "Les joueurs voient désormais les chiffres de la santé des ennemis."))
	}
}

func (ed *edits) control(who ID, manual bool, seated string) {
	if table := &ed.World.Table; !manual {
		table.Seated = slices.DeleteFunc(slices.Clone(table.Seated), func(id string) bool { return id == ed.Word(who) })
	} else if seated != "" && !slices.Contains(table.Seated, seated) {
		table.Seated = append(slices.Clip(table.Seated), seated)
	}
	if who == 0 {
		ed.World.Table.ManualGM = manual
	} else {
		ed.World.Edit(who).Manual = manual
	}
	if manual {
		ed.confide(text.T("%s is now played by a person.", "C’est désormais une personne qui joue %s.").F(ed.Label(who)))
	} else {
		ed.confide(text.T("%s is now played by the machine.", "C’est désormais la machine qui joue %s.").F(ed.Label(who)))
	}
}

func (ed *edits) dice(step Step) {
	table := &ed.World.Table
	table.Queue = nil
	if faces := step.Value.Items(); len(faces) > 0 {
		for _, face := range faces {
			table.Queue = append(table.Queue, face.Int())
		}
		ed.confide(text.T("The next dice will show %s.", "Les prochains dés donneront %s.").F(ed.Log.Words(step.Value)))
		return
	}
	switch table.DiceMode = step.Name; step.Name {
	case state.DiceAsk:
		ed.confide(text.T("People now roll every die.", "Tous les dés se lancent désormais à la main."))
	case state.DiceAskPlayers:
		ed.confide(text.T("The players now roll their own dice.", "Les joueurs lancent désormais leurs propres dés."))
	default:
		ed.confide(text.T("The machine now rolls every die.", "La machine lance désormais tous les dés."))
	}
}

func (ed *edits) share(step Step) {
	ed.World.Table.Share(state.Sharing(step.Name))
	if seed, err := strconv.ParseUint(step.Text, 10, 64); err == nil {
		ed.World.Reseed(seed)
	}
}
