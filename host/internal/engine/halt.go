package engine

import (
	"errors"

	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
)

// Explain words an error for the table, with the source line of a script's fault.
func Explain(err error) text.Text {
	var detailed interface{ Detailed() text.Text }
	if errors.As(err, &detailed) {
		return detailed.Detailed()
	}
	return text.Of(err)
}

// halt stops automatic play, and has the GM asked what to do about it.
func (st *Steps) halt(err error) {
	reason := Explain(err)
	if spent := st.Scripts.Budget(); errors.Is(err, ErrOverworked) && spent.File != "" {
		reason = text.T("%s It ran out at %s:%d.", "%s Il s’est épuisé à %s:%d.").F(reason, spent.File, spent.Line)
	}
	st.World.Flow.Halt, st.Menus.kept = &state.Halt{Reason: reason, Stalled: isStall(err)}, keptMenus{}
	st.Log.Confide(state.Warning, reason)
}

// liftHalt lets play go on after a command that answers the halt in its own way. A step that still fails halts it again.
func (st *Steps) liftHalt(step Step) {
	flow := &st.World.Flow
	if flow.Halt != nil && (step.Op == OpControl && step.Value.True() || step.Op == OpRemove || st.Turns.interrupted()) {
		flow.Halt = nil
	}
}

func (st *Steps) haltQuestion() *Question {
	q := &Question{For: state.GMOnly, Kind: ChoiceQuestion, Prompt: text.T("That step failed and was taken back. What now?", "Cette étape a échoué et a été annulée. Que faire ?")}
	q.Options = []Option{
		{ID: "retry", Label: text.T("Retry", "Réessayer"), Text: text.T("Run it again, once the file is mended.", "La relancer, une fois le fichier corrigé.")},
		{ID: "skip", Label: text.T("Skip", "Passer"), Text: text.T("Go on without it.", "Continuer sans elle.")},
		{ID: "control", Label: text.T("Take control", "Prendre la main"), Text: text.T("Play it by hand.", "Jouer à la main.")},
	}
	if st.World.Flow.Halt.Stalled {
		q.Prompt = text.T("Play goes on and on. What now?", "La partie n’en finit pas. Que faire ?")
		q.Options[0] = Option{ID: "retry", Label: text.T("Go on", "Continuer"), Text: text.T("Play as many turns again.", "Jouer encore autant de tours.")}
		q.Options = []Option{q.Options[0], q.Options[2]}
	}
	return q
}

func (st *Steps) recover(choice string) error {
	here, flow := st.Point(), &st.World.Flow
	stalled := flow.Halt.Stalled
	flow.Halt, st.Menus.kept = nil, keptMenus{}
	switch op := st.nextOp(); {
	case choice == "retry" || op == "":
	case choice == "control" && op == opAuto && flow.Fighting && !stalled:
		st.World.Edit(flow.Actor).Manual = true
	case choice == "control" || op == opAuto && !flow.Fighting:
		st.World.Table.ManualGM = true
		for _, id := range st.World.Creatures {
			st.World.Edit(id).Manual = true
		}
	case op == opAuto:
		flow.Actions = 0
	default:
		if err := st.attempt(Step{Op: op}, nil, true); err != nil {
			st.Restore(here)
			return err
		}
	}
	st.Menus.kept = keptMenus{}
	return st.Advance()
}
