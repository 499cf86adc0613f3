package engine

import (
	"errors"

	"rulehost/host/internal/budget"
	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
)

var (
	// ErrOverworked is how an unattended game reports that its budget is spent.
	ErrOverworked = text.T("Scripts have used up the budget of one command with nobody asked: a handler is probably doing too much at each turn.",
		"Les scripts ont épuisé le budget d’une commande sans que personne soit consulté : l’un d’eux en fait sans doute trop à chaque tour.")
	errTalkative = text.T("32 MiB of log have been written with nobody asked.", "32 Mio de journal ont été écrits sans que personne soit consulté.")

	errTooLarge = text.T("The game would hold more than 8 MiB, which is the limit: look for a list or a text that keeps growing in a field.",
		"La partie dépasserait 8 Mio, ce qui est la limite : cherchez une liste ou un texte qui ne cesse de grandir dans un champ.")
	errLogFull = text.T("The log would hold more than 64 MiB, which is the limit. /save and then /load go on without its oldest lines.",
		"Le journal dépasserait 64 Mio, ce qui est la limite. /sauver puis /charger reprennent sans ses lignes les plus anciennes.")
	errHeldTooLong = text.T("Too much has been done while this question waits: answer it first.",
		"Trop de choses ont été faites pendant que cette question attend : répondez-y d’abord.")
)

// Crowd is the number of creatures from which a sound script may run too long.
const Crowd = 100

const (
	// mostLogAtOnce is what the steps of one command may write.
	mostLogAtOnce = 32 << 20
	// mostHeldInputs is the size of the inputs of a waiting step, which are all run again at each new one.
	mostHeldInputs = 2 << 20
	// thoughtInAFight is the work of the searching bot in one fight that the budget is spared, since it grows with the game's length.
	thoughtInAFight = 50_000_000
	// placesPerInstruction is how many entities the host goes through in the time of one instruction.
	placesPerInstruction = 64
)

// Budgeted runs fn with the budget of one command, unless it is part of a larger piece of work that has its own.
func (st *Steps) Budgeted(fn func() error) error {
	if st.Scripts.Budget().Sustained() {
		return fn()
	}
	if st.Search.thought, st.budget = 0, budget.ForPlay(); st.Unattended {
		st.budget = budget.ForRun()
	}
	defer st.Scripts.Use(st.Scripts.Use(&st.budget))
	return fn()
}

// Within runs fn with a budget of its own.
func (g *Game) Within(b *budget.Budget, fn func()) {
	defer g.Scripts.Use(g.Scripts.Use(b))
	fn()
}

// chargeWorld pays for going through all the entities, which a small game does for nothing.
func (g *Game) chargeWorld(times int) {
	if places := g.World.Places(); places >= placesPerInstruction {
		g.Scripts.ChargeAside(times * places / placesPerInstruction)
	}
}

// mustFit fails for a step that leaves the game too large. One that keeps no log is never saved, and lasts one budget.
func (st *Steps) mustFit(logBefore *state.Entry) {
	if st.World.TooLarge() {
		st.fail(errTooLarge)
	} else if log := st.World.Log; log != logBefore && log.Size() > state.MaxLogSize {
		st.fail(errLogFull)
	}
}

func mustHoldAnother(inputs []Input) error {
	const inputSize = 200
	size := 0
	for _, input := range inputs {
		if size += inputSize; input.Edit != nil {
			size += len(input.Edit.Text) + len(input.Edit.Name) + input.Edit.Value.Size()
		}
	}
	if size > mostHeldInputs {
		return errHeldTooLong
	}
	return nil
}

// isStall reports whether play was stopped for going on too long, although no step failed.
func isStall(err error) bool {
	return errors.Is(err, ErrUnfinished) || errors.Is(err, ErrOverworked) || errors.Is(err, errTalkative)
}

// IsRunaway reports whether an error is that of scripts that took too long.
func IsRunaway(err error) bool {
	var fault interface{ RanTooLong() bool }
	return errors.Is(err, ErrOverworked) || errors.As(err, &fault) && fault.RanTooLong()
}
