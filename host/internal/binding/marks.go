package binding

import (
	"rulehost/host/internal/rules"
	"rulehost/host/internal/sandbox"
	"rulehost/host/internal/text"
)

// inShippedCode reports whether the running function is the product's own.
func (b *Binding) inShippedCode() bool {
	file, _ := b.VM.Where()
	return b.Shipped != nil && b.Shipped(file)
}

// resolve finds what a name means: a field, or else what other finds for that exact spelling.
// It reports whether the name always means that, which it does not once a pack has taken the word.
func (b *Binding) resolve(layout *rules.Layout, name *sandbox.Name, other func(word string) member) (m member, always bool) {
	exactly := func(word string) member {
		field := layout.Field(word)
		if field == nil || field.Name != word {
			return other(word)
		}
		// A method comes before a field of the host, which is how game:text is not the game's description.
		if field.Host {
			if found := other(word); found.constant != nil {
				return found
			}
		}
		return member{field: field}
	}
	word, marks := name.Text, &b.Game.Rules.Marks
	if !marks.Matter(word) {
		return exactly(word), true
	}
	// A name that was written after a dot is its author's. Any other may have come from a pack's data.
	if marks.Words[word] && b.VM.KeyIsWritten() && b.inShippedCode() {
		word = text.Marked(word)
	}
	return exactly(text.Spelling(word, func(word string) bool { return new(exactly(word)).exists() })), !marks.Words[name.Text]
}
