package engine

import (
	"slices"
	"strings"

	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

// The questions that people leave to the machine with /auto. They are answered within the step, so no input
// is recorded for them, and one undo goes back to the last thing that a person chose.

// Sort is what the questions of one kind share: their topic or, without one, their fixed choices, or else their prompt.
func (q *Question) Sort() string {
	if q.Menu {
		return "menu"
	} else if q.Topic != "" {
		return q.Topic
	}
	var ids []string
	for _, option := range q.Options {
		if option.Value.Type != value.Entity {
			ids = append(ids, option.ID)
		}
	}
	if len(ids) == 0 || len(ids) < len(q.Options) {
		return text.Key(text.Typable(q.Prompt.EN))
	}
	return strings.Join(ids, "/")
}

// CanBeAutomatic reports whether it has a best answer, as a text, a real die and the menu have not.
func (q *Question) CanBeAutomatic() bool {
	return !q.Menu && (q.Kind == ChoiceQuestion || q.Kind == NumberQuestion)
}

// automatic reports whether whoever would be asked has left this kind of question to the machine.
func (qs *Questions) automatic(q *Question) bool {
	return len(qs.World.Table.Automatic) > 0 && q.CanBeAutomatic() && qs.IsAutomatic(q.Sort(), q.Who, q.Party)
}

// IsAutomatic reports whether a sort of question is answered for a creature. Anyone decides for the party's questions,
// and the kind "target" covers a parameter's topic such as "attack.target".
func (qs *Questions) IsAutomatic(sort string, who ID, party bool) bool {
	e := qs.Entity(who)
	for _, entry := range slices.Backward(qs.World.Table.Automatic) {
		whose := entry.Who == "" || party || e != nil && (e.Name == entry.Who || strings.HasPrefix(e.Summoner, entry.Who+"#"))
		if whose && (entry.Kind == "" || entry.Kind == sort || strings.HasSuffix(sort, "."+entry.Kind)) {
			return entry.On
		}
	}
	return false
}

// answerBest is the answer of the game's own bot or, if it has none, the question's default, or else the best in rollouts.
func (bt *Bots) answerBest(q *Question) value.Value {
	bot := bt.Rules.Bot
	if bt.isFoe(q.Who) || q.Who == 0 && !q.Party && !q.Param {
		bot = bt.Rules.Machine
	}
	said := bt.opinion(q, bot)
	if !said.True() && !q.Default.True() {
		if i := bt.Search.chooseForPerson(q.Who, q.answerCount()); i != guided {
			return q.nthAnswer(i)
		}
	}
	return bt.settleFor(q, said)
}

func (ed *edits) automate(step Step) {
	ids := []string{""}
	if !step.Value.IsNil() {
		ids = nil
		for _, id := range step.Value.Items() {
			ids = append(ids, id.Str())
		}
	}
	entries := slices.Clone(ed.World.Table.Automatic)
	for _, id := range ids {
		entries = slices.DeleteFunc(entries, func(earlier state.Automatic) bool {
			return (id == "" || earlier.Who == id) && (step.Name == "" || earlier.Kind == step.Name)
		})
		if step.Count > 0 || len(entries) > 0 {
			entries = append(entries, state.Automatic{Kind: step.Name, Who: id, On: step.Count > 0})
		}
	}
	ed.World.Table.Automatic = entries
}
