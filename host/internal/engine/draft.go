package engine

import (
	"rulehost/host/internal/rules"
	"rulehost/host/internal/text"
)

// isDraft reports whether the waiting step has only asked for an action's arguments or, in one of the party's own
// actions such as making a hero, for choices that rest on no roll and no secret.
func (st *Steps) isDraft(exposed bool) bool {
	step, q := st.pending.Step, st.pending.Question
	if step.Op != OpAct || q.Draft {
		return step.Op == OpAct
	}
	verb, ok := st.Actions.Find(step.Who, step.Name)
	e := st.Entity(q.Who)
	newcomer := e != nil && e.Side == rules.Party && e.Arrival > st.pending.Before.Arrivals
	return ok && verb.Action.By == rules.ByParty && newcomer && !exposed && !q.Party && q.Kind != DiceQuestion
}

// Draft is the waiting step if it is only a draft, or nil.
func (st *Steps) Draft() *Pending {
	if st.pending != nil && st.pending.Draft {
		return st.pending
	}
	return nil
}

// Back drops the draft, and keeps the edits that were made while it waited. On an error nothing has changed.
func (st *Steps) Back() error {
	here, draft := st.Point(), st.Draft()
	if draft == nil {
		return ErrNoDraft
	}
	st.Restore(Point{World: draft.Before})
	for _, input := range draft.Inputs {
		if input.Edit == nil {
			continue
		}
		if err := st.Do(*input.Edit); err != nil {
			st.Restore(here)
			return err
		}
	}
	return nil
}

// ErrNoDraft refuses to go back where nothing is being chosen.
var ErrNoDraft = text.T("There is no choice to back out of.", "Il n’y a aucun choix en cours à abandonner.")
