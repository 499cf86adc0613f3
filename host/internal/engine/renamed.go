package engine

import (
	"regexp"
	"slices"
	"strings"

	"rulehost/host/internal/rules"
	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

// Steps and answers hold ids as words. One that was recorded before a rename is tried as it is, and then with the new ids.

var (
	idInWords = regexp.MustCompile(`[a-z0-9_]+`)
	// numbered finds the second of two creatures or options that have one id.
	numbered = regexp.MustCompile(`^(.+?)(_?\d+)$`)
)

// RenamedWords replaces each former id in what was typed. A creature in play keeps the id that it came with.
func (st *Steps) RenamedWords(typed string) string {
	return idInWords.ReplaceAllStringFunc(typed, func(word string) string {
		if slices.ContainsFunc(st.World.Creatures, func(id ID) bool { return st.Entity(id).Name == word }) {
			return word
		} else if current := st.Rules.Current(rules.AnyKind, word); current != word || st.Rules.IsID(word) {
			return current
		} else if parts := numbered.FindStringSubmatch(word); parts != nil {
			return st.Rules.Current(rules.AnyKind, parts[1]) + parts[2]
		}
		return st.Rules.CurrentVerb(word)
	})
}

// Renamed is a step and its inputs with the ids that the rules have now.
func (st *Steps) Renamed(step Step, inputs []Input) (Step, []Input) {
	if step.Op == OpAct {
		step.Name = st.Rules.CurrentVerb(step.Name)
	}
	step.Words, inputs = slices.Clone(step.Words), slices.Clone(inputs)
	for i, word := range step.Words {
		step.Words[i].Text = st.RenamedWords(word.Text)
	}
	for i, input := range inputs {
		if input.Edit != nil {
			edit, _ := st.Renamed(*input.Edit, nil)
			inputs[i].Edit = &edit
		} else if who, rest, found := strings.Cut(input.Question, " "); found {
			if inputs[i].Question = st.RenamedWords(who) + " " + rest; strings.HasPrefix(rest, ChoiceQuestion) {
				inputs[i].Answer = st.RenamedWords(input.Answer)
			}
		}
	}
	return step, inputs
}

// sameQuestion compares the signature that was recorded with the present one, in which a renamed definition has its new name.
func (qs *Questions) sameQuestion(recorded, present string) bool {
	asker, prompt, _ := strings.Cut(present, ": ")
	if recorded == present || !strings.HasPrefix(recorded, asker+": ") {
		return recorded == present
	}
	var names []string
	for _, def := range qs.Rules.Renamable() {
		for _, name := range []string{def.Name().In(text.English), def.ID} {
			if name != "" && strings.Contains(strings.ToLower(prompt), strings.ToLower(name)) {
				names = append(names, regexp.QuoteMeta(name))
			}
		}
	}
	slices.SortFunc(names, func(a, b string) int { return len(b) - len(a) })
	anyName, err := regexp.Compile("(?i)" + strings.Join(names, "|"))
	if names == nil || err != nil {
		return false
	}
	rest := anyName.Split(prompt, -1)
	for i, part := range rest {
		rest[i] = regexp.QuoteMeta(part)
	}
	same, _ := regexp.MatchString("(?s)^"+strings.Join(rest, ".+")+"$", recorded[len(asker+": "):]) // every part is quoted
	return same
}

// renamingOf is the renaming for one item of an exported creature.
func renamingOf(r *rules.Rules, item value.Value, all []value.Value) state.Renaming {
	renaming := state.Renaming{Rules: r}
	for _, id := range item.Get("ids").Items() {
		renaming.IDs = append(renaming.IDs, id.Str())
	}
	for _, other := range all {
		renaming.Saw(other.Get("is").Str())
	}
	return renaming
}
