package engine

import (
	"rulehost/host/internal/rules"
	"rulehost/host/internal/state"
	"rulehost/host/internal/value"
	"slices"
)

// Secrets keeps track of who may know what the step under way does.
type Secrets struct {
	*Game
	scope
	// Readings lists the secret fields that scripts have read or changed, since whoever cares last emptied it.
	Readings []Reading
	// Exposed is set by whatever cannot be unlearnt: a roll, a draw, a creature coming out of hiding. Whoever cares clears it.
	Exposed bool
}

// scope is the secrecy in force at one point of a step.
type scope struct {
	// audience is that of game:secretly, and forced is true under /secret, which nothing inside can widen.
	audience *state.Audience
	forced   bool
	// aside is true during talk and idle rolls.
	aside bool
	// While blind, scripts' lists hold only the creatures that looker can see.
	blind  bool
	looker ID
	// lurker is the unseen creature whose turn, action or handler is running.
	lurker *lurker
	// labels are the unseen creatures whose names scripts have read, and may have put in a string.
	labels []ID
}

// Reading is one use of a secret field.
type Reading struct {
	Entity ID
	Field  *rules.Field
	// Acting is false when the script could only look.
	Acting bool
	// At is known in a Traced game.
	At rules.Origin
}

// current is the audience of whatever is said, rolled or asked now.
func (se *Secrets) current() *state.Audience {
	switch {
	case se.forced:
		return state.GMOnly
	case se.audience != nil || !se.lurking():
		return se.audience
	}
	return se.lurker.seers
}

// Among runs fn with an audience for every line, roll and question.
func (se *Secrets) Among(audience *state.Audience, fn func()) {
	outer := se.audience
	se.audience = audience
	fn()
	se.audience = outer
}

// narrowed is Among for those of an audience who are in the present one too.
func (se *Secrets) narrowed(audience *state.Audience, fn func()) {
	if audience == nil {
		fn()
	} else {
		se.Among(se.current().Within(audience), fn)
	}
}

// Read gives a field's value, and notes it if it is secret.
func (se *Secrets) Read(e *state.Entity, field *rules.Field) value.Value {
	if field.Secret != rules.NotSecret {
		se.note(e.ID, field)
	}
	return e.Get(field.Slot)
}

func (se *Secrets) note(id ID, field *rules.Field) {
	if se.Quiet && se.Viewer == nil {
		return
	}
	const most = 256
	reading := Reading{Entity: id, Field: field, Acting: se.run.looking == 0}
	if se.Traced {
		reading.At = se.Scripts.Where()
	}
	if !slices.Contains(se.Readings, reading) {
		se.Readings = append(se.Readings[:min(len(se.Readings), most)], reading)
	}
}

// Defined gives a field of a definition, or a guess at a secret one in a game that is shown to a player.
func (se *Secrets) Defined(def *rules.Definition, field *rules.Field) value.Value {
	if se.Veiled {
		if guess := se.Guess.For(field); guess.Type != value.Cleared {
			return guess
		}
		return value.Value{}
	}
	return def.Values[field.Slot]
}

// Veil is a fork that holds only what a viewer may know. It reports whether something had to be guessed.
func (se *Secrets) Veil(mode Mode, world *state.World, viewer *state.Viewer, guess state.Guess) (fork *Game, guessed bool) {
	world, guessed = world.Veiled(viewer, guess)
	mode.Veiled, mode.Guess = true, guess
	fork = se.Fork(mode, Point{World: world})
	fork.Viewer = viewer
	return fork, guessed
}

// Guessed reports whether scripts have used a secret that the Viewer does not know.
func (se *Secrets) Guessed() bool {
	return slices.ContainsFunc(se.Readings, func(r Reading) bool {
		e := se.Entity(r.Entity)
		return !r.Field.Optional() && (e == nil || !se.Viewer.Hears(se.World.Knowers(e, r.Field)))
	})
}

// stream keeps secret dice apart, so that the public ones do not tell that any were rolled.
func (se *Secrets) stream(name string) string {
	if se.Exposed = true; !se.forced && se.audience == nil && se.lurker == nil || se.current() == nil {
		return name
	}
	return "secret:" + name
}
