package engine

import (
	"rulehost/host/internal/rules"
	"rulehost/host/internal/state"
	"rulehost/host/internal/value"
)

// Secrets keeps track of who may know what the step under way does.
type Secrets struct {
	*Game
	scope
	// Trail is shared by a veiled game and its forks.
	*Trail
}

// Trail is what steps have done that bears on secrets. Whoever cares empties it beforehand.
type Trail struct {
	// Readings lists the uses of secret fields, in a Traced game.
	Readings []Reading
	// Exposures counts what cannot be unlearnt: a roll, a draw, a secret used, a new scene, a creature coming out of hiding.
	Exposures int
	// Guessed is true once a veiled game has relied on what its viewer does not know.
	Guessed bool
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
	At     rules.Origin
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
	if se.run.looking == 0 && !field.Optional() {
		se.Exposures++
	}
	if se.Veiled && !field.Optional() && !se.Viewer.Hears(se.World.Knowers(se.Entity(id), field)) {
		se.Guessed = true
	}
	const most = 256
	if se.Traced && se.run.thinking == 0 && len(se.Readings) < most {
		se.Readings = append(se.Readings, Reading{id, field, se.Scripts.Where()})
	}
}

// Defined gives a field of a definition, or a guess at a secret one in a game that is shown to a player.
func (se *Secrets) Defined(def *rules.Definition, field *rules.Field) value.Value {
	if se.Veiled {
		se.Guessed = se.Guessed || !field.Optional()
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

// stream keeps secret dice apart, so that the public ones do not tell that any were rolled.
func (se *Secrets) stream(name string) string {
	if se.Exposures++; !se.forced && se.audience == nil && se.lurker == nil || se.current() == nil {
		return name
	}
	return "secret:" + name
}
