package engine

import (
	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

// Log writes down what happens, as facts and for those who may know them.
type Log struct{ *Game }

// Silent reports whether whatever is said now would be lost, so that it need not be put together.
func (lg *Log) Silent() bool { return lg.Quiet || lg.run.looking > 0 }

// add writes a line, for no more than those in the secret under way and those who see what it names.
func (lg *Log) add(line state.Line) {
	if lg.Quiet || line.Template.Empty() && line.Style != state.Mark {
		return
	}
	line.For = line.For.Within(lg.Secrets.current()).Within(line.Message.Audience()).Within(lg.Secrets.named(line.Message))
	line.Aside = line.Aside || lg.Secrets.aside
	if lg.Traced {
		line.Origin = new(lg.Scripts.Where())
	}
	lg.World.Log = lg.World.Log.Append(line)
}

// mark notes that a person acted or answered.
func (lg *Log) mark() { lg.add(state.Line{Style: state.Mark}) }

// Tell writes a line of the host's, whose blanks are {1}, {2}…
func (lg *Log) Tell(style state.Style, template text.Text, args ...value.Value) {
	if !lg.Quiet {
		lg.add(state.Line{Style: style, Message: lg.Message(template, args)})
	}
}

// Confide writes a line that has no blanks, for the GM alone.
func (lg *Log) Confide(style state.Style, line text.Text) {
	lg.add(state.Line{Style: style, Message: state.Plain(line), For: state.GMOnly})
}

// Say writes a script's line.
func (lg *Log) Say(line state.Line) {
	if !lg.Silent() && !line.Template.Empty() {
		// A line costs enough that a loop cannot fill the log, or the screen, within one step.
		lg.Scripts.Charge(200 + len(line.Template.EN) + len(line.Template.FR))
		lg.chargeShowing(line.Message)
		if lg.add(line); lg.World.Log.Size() > state.MaxLogSize {
			lg.fail(errLogFull)
		}
	}
}

// chargeShowing pays for laying a line out, which comes after the step.
func (lg *Log) chargeShowing(message state.Message) {
	const perByte = 20
	bytes := len(message.Template.EN)
	for i := range message.Blanks {
		bytes += len(message.Blanks[i].Value.EN)
	}
	lg.Scripts.ChargeAside(perByte * bytes)
}

// Note writes a line for the GM, which shows by itself only when a person runs the game.
func (lg *Log) Note(message state.Message) {
	line := state.Line{Style: state.Margin, Message: message, For: state.GMOnly, Aside: true}
	if lg.World.Table.ManualGM {
		line.Style = state.Memo
	}
	lg.Say(line)
}

// Words is how a value reads in a sentence: in full, unless the game is veiled.
func (lg *Log) Words(v value.Value) text.Text {
	switch v.Type {
	case value.String:
		if plain := text.Unmarked(v.Str()); lg.Rules.Marks.Words[plain] {
			return text.Plain(plain)
		}
	case value.Bool:
		if v.True() {
			return text.T("yes", "oui")
		}
		return text.T("no", "non")
	case value.Text:
		if phrase, guarded := v.Object().(*state.Message); guarded && lg.Veiled {
			return phrase.For(lg.Viewer)
		}
	case value.Entity:
		return lg.Label(v.Entity())
	case value.Definition:
		if def := lg.Rules.Named(v.Name()); def != nil {
			return def.Name()
		}
		return text.Plain(v.Name().ID)
	case value.List:
		return enumerate(v.Items(), lg.Words)
	case value.Map:
		return text.Plain("{%s}").F(enumerate(v.Pairs(), func(pair value.Pair) text.Text {
			if pair.Key.Type != value.String {
				return lg.Words(pair.Value)
			}
			return text.Plain("%s=%s").F(pair.Key.Str(), lg.Words(pair.Value))
		}))
	case value.Function, value.Record:
		return v.Describe()
	}
	return v.Text()
}

// enumerate joins items with commas. It stops past 1 MiB: a list can name one creature, however long its name, a million times.
func enumerate[T any](items []T, words func(T) text.Text) text.Text {
	const longest = 1 << 20
	parts, length := make([]text.Text, 0, len(items)), 0
	for _, item := range items {
		if length > longest {
			parts = append(parts, text.Plain("…"))
			break
		}
		part := words(item)
		parts, length = append(parts, part), length+max(len(part.EN), len(part.FR))
	}
	return text.Join(", ", parts...)
}
