package engine

// Advance takes automatic steps until someone is asked or the game is over. Only an Unattended game
// gives an error: any other stops at a failed step and asks the GM.
func (st *Steps) Advance() error { return st.AdvanceUntil(nil) }

// AdvanceUntil is Advance, but also stops before any step at which done is true.
func (st *Steps) AdvanceUntil(done func() bool) error {
	return st.Budgeted(func() error { return st.advanceUntil(done) })
}

func (st *Steps) advanceUntil(done func() bool) error {
	// Steps other than turns count for less, so that only an endless run of them reaches the limit.
	const stepsInATurn = 20
	shared, mostLog := st.Scripts.Budget(), st.World.Log.Size()+mostLogAtOnce
	for turns, others := 0, 0; done == nil || !done(); {
		op := st.nextOp()
		if op == "" {
			return nil
		}
		if op == opTurn || op == opEnter || op == opAuto && !st.World.Flow.Fighting {
			turns++
		} else {
			others++
		}
		var err error
		switch {
		case turns > MaxTurns || others > stepsInATurn*MaxTurns:
			err = ErrUnfinished
		case shared.Empty():
			err = ErrOverworked
		case st.World.Log.Size() > mostLog:
			err = errTalkative
		default:
			// The step was only the last straw. If it takes a whole budget by itself, it fails once it comes first.
			if err = st.Attempt(Step{Op: op}, nil); err != nil && shared.Empty() && turns+others > 1 {
				err = ErrOverworked
			}
		}
		if err != nil && st.Unattended {
			return err
		} else if err != nil {
			st.halt(err)
		}
	}
	return nil
}

// nextOp is the automatic step that is due, if any.
func (st *Steps) nextOp() Op {
	flow := &st.World.Flow
	if st.pending != nil || flow.Halt != nil {
		return ""
	}
	if flow.Restart {
		log, table := st.World.Log, st.World.Table
		st.Reset(st.World.Setup)
		kept := &st.World.Table
		st.World.Log, kept.DiceMode, kept.Rough, kept.ManualPace, kept.Seated = log, table.DiceMode, table.Rough, table.ManualPace, table.Seated
		kept.Automatic = table.Automatic
		if kept.Sharing = table.Sharing; table.Sharing != "" {
			kept.ManualGM = table.ManualGM
		}
	}
	switch {
	case !flow.Begun:
		return opSetup
	case flow.Over != "":
		return ""
	case flow.Fighting && st.Turns.interrupted():
		return opEndFight
	case flow.Fighting:
		return st.nextInFight()
	case flow.Rest != nil:
		return st.nextAtRest()
	case flow.Leaving, flow.Next != "" && flow.Encounter != flow.Hub:
		return opClose
	case flow.Next != "":
		return opEnter
	case flow.WantFight:
		return opFight
	case !st.Encounters.isOpen() || flow.Encounter != flow.Hub && st.Encounters.partyFell():
		return opClose
	}
	if st.Unattended {
		return opAuto
	}
	if st.Bots.partyHasPlayers() {
		return ""
	}
	if setup := &st.World.Setup; setup.Bot != "" && !setup.Manual {
		if leader := st.Menus.Leader(); leader == 0 || !st.IsManual(leader) {
			return opAuto
		}
	}
	// Bots left alone at a GM's empty table would fill the evening with idle actions.
	if flow.Encounter != flow.Hub || st.Entity(flow.Hub).Def.ID == st.Rules.Start {
		if leader := st.Menus.Leader(); leader != 0 && !st.IsManual(leader) {
			return opAuto
		}
	}
	return ""
}

func (st *Steps) nextInFight() Op {
	flow := &st.World.Flow
	switch {
	case flow.Actor == 0 || flow.Actions <= 0 || !st.Entity(flow.Actor).Standing():
		return opTurn
	case st.Unattended || !st.IsManual(flow.Actor):
		return opAuto
	}
	if menu := st.Questions.Current(); len(menu.Options) == 0 && len(menu.Faults) == 0 {
		return opAuto // the bot finds nothing to do either, and passes
	}
	return ""
}

// FinishTurn ends the turn if nothing is left of it, without beginning the next.
func (st *Steps) FinishTurn() error {
	if st.nextOp() != opTurn {
		return nil
	}
	return st.Attempt(Step{Op: opEndTurn}, nil)
}
