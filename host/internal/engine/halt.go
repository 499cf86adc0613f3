package engine

import (
	"errors"

	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
)

// Explain words an error for the table, with the source line of a script's fault.
func Explain(err error) text.Text {
	var detailed interface{ Detail() string }
	if errors.As(err, &detailed) {
		return text.Plain(detailed.Detail())
	}
	return text.Of(err)
}

// halt stops automatic play, and has the GM asked what to do about it.
func (g *Game) halt(err error) {
	g.World.Flow.Halt, g.menu = &state.Halt{Reason: Explain(err), Stalled: errors.Is(err, ErrUnfinished) || errors.Is(err, errOverworked)}, nil
	g.Log(state.Warning, Explain(err))
}

// liftHalt lets play go on after a command that answers the halt in its own way. A step that still fails halts it again.
func (g *Game) liftHalt(step Step) {
	flow := &g.World.Flow
	if flow.Halt != nil && (step.Op == OpControl && step.Value.True() || step.Op == OpRemove || g.interrupted()) {
		flow.Halt = nil
	}
}

func (g *Game) haltQuestion() *Question {
	q := &Question{Kind: ChoiceQuestion, Prompt: text.T("That step failed and was taken back. What now?", "Cette étape a échoué et a été annulée. Que faire ?")}
	q.Options = []Option{
		{ID: "retry", Label: text.T("Retry", "Réessayer"), Text: text.T("Run it again, once the file is mended.", "La relancer, une fois le fichier corrigé.")},
		{ID: "skip", Label: text.T("Skip", "Passer"), Text: text.T("Go on without it.", "Continuer sans elle.")},
		{ID: "control", Label: text.T("Take control", "Prendre la main"), Text: text.T("Play it by hand.", "Jouer à la main.")},
	}
	if g.World.Flow.Halt.Stalled {
		q.Prompt = text.T("Play goes on and on. What now?", "La partie n’en finit pas. Que faire ?")
		q.Options[0] = Option{ID: "retry", Label: text.T("Go on", "Continuer"), Text: text.T("Play as many turns again.", "Jouer encore autant de tours.")}
		q.Options = []Option{q.Options[0], q.Options[2]}
	}
	return q
}

func (g *Game) recover(choice string) error {
	here, flow := g.Point(), &g.World.Flow
	stalled := flow.Halt.Stalled
	flow.Halt, g.menu = nil, nil
	switch op := g.nextOp(); {
	case choice == "retry" || op == "":
	case choice == "control" && op == opAuto && flow.Fighting && !stalled:
		g.World.Edit(flow.Actor).Manual = true
	case choice == "control" || op == opAuto && !flow.Fighting:
		g.World.Table.ManualGM = true
		for _, id := range g.World.Creatures {
			g.World.Edit(id).Manual = true
		}
	case op == opAuto:
		flow.Actions = 0
	default:
		if err := g.attempt(Step{Op: op}, nil, true); err != nil {
			g.Restore(here)
			return err
		}
	}
	g.menu = nil
	return g.Advance()
}
