package command

import (
	"errors"
	"slices"
	"strings"

	"rulehost/host/dice"
	"rulehost/host/internal/engine"
	"rulehost/host/internal/rules"
	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

// ErrUsage means that a command's arguments are missing or too many, so that its usage should be shown.
var ErrUsage = errors.New("wrong usage")

// Edit reads the arguments of a GM's command.
type Edit func(g *engine.Game, arguments string) (engine.Step, error)

// aboutCreature makes an Edit whose first argument is a creature.
func aboutCreature(op engine.Op, read func(g *engine.Game, step *engine.Step, rest []engine.Word) error) Edit {
	return func(g *engine.Game, arguments string) (engine.Step, error) {
		step := engine.Step{Op: op}
		words, err := Split(arguments)
		if err == nil {
			step.Who, words, err = Creature(g, words)
		}
		switch {
		case err != nil:
		case (read == nil) != (len(words) == 0):
			err = ErrUsage
		case read != nil:
			err = read(g, &step, words)
		}
		return step, err
	}
}

// The edits that begin with a creature.
var (
	Remove = aboutCreature(engine.OpRemove, nil)
	Turn   = aboutCreature(engine.OpGiveTurn, nil)
	Bench  = aboutCreature(engine.OpBench, nil)
	Hide   = aboutCreature(engine.OpHide, nil)
	Reveal = aboutCreature(engine.OpReveal, nil)
	Hurt   = aboutCreature(engine.OpHurt, readDice)
	Heal   = aboutCreature(engine.OpHeal, readDice)
	Give   = aboutCreature(engine.OpGive, readThing)
	Take   = aboutCreature(engine.OpTake, readHeld)
)

func readDice(_ *engine.Game, step *engine.Step, rest []engine.Word) error {
	step.Text = engine.JoinWords(rest)
	_, err := dice.Parse(step.Text)
	return err
}

func readThing(g *engine.Game, step *engine.Step, rest []engine.Word) error {
	def, err := g.Rules.Search(rules.AnyThing, engine.JoinWords(rest))
	if err == nil {
		step.Name = def.String()
	}
	return err
}

// readHeld looks among what he holds first, where a name is seldom ambiguous.
func readHeld(g *engine.Game, step *engine.Step, rest []engine.Word) error {
	e := g.Entity(step.Who)
	if readMadeUp(g, step, rest) {
		return nil
	}
	for _, id := range slices.Concat(e.Owned, e.Attached) {
		def := g.Entity(id).Def
		if def.ID != rules.MarkID && text.Among(engine.JoinWords(rest), def.Words()...) {
			step.Name = def.String()
			return nil
		}
	}
	return readThing(g, step, rest)
}

// Control reads WHO|gm manual|auto.
func Control(g *engine.Game, arguments string) (engine.Step, error) {
	step := engine.Step{Op: engine.OpControl}
	words, err := Split(arguments)
	if err != nil {
		return step, err
	} else if len(words) < 2 {
		return step, ErrUsage
	}
	who, last := words[:len(words)-1], words[len(words)-1].Text
	if !IsGM(engine.JoinWords(who)) {
		if step.Who, _, err = Creature(g, who); err != nil {
			return step, err
		}
	}
	manual, err := readControl(last)
	step.Value = value.OfBool(manual)
	return step, err
}

// Spawn reads ID [COUNT] [as=NAME] [field=value…]. A boolean field may be typed bare, unless the word is part of the creature's name.
func Spawn(g *engine.Game, arguments string) (engine.Step, error) {
	words, err := Split(arguments)
	if err != nil {
		return engine.Step{}, err
	}
	if step, err := readSpawn(g, words); err == nil {
		return step, nil
	}
	for i, word := range words {
		if i > 0 && word.Name == "" && isFlag(g.Rules, text.Key(word.Text)) {
			words[i] = engine.Word{Name: word.Text, Text: "true"}
		}
	}
	return readSpawn(g, words)
}

func isFlag(r *rules.Rules, name string) bool {
	return name == "unseen" || slices.ContainsFunc(r.Kinds, func(kind *rules.Kind) bool {
		field := kind.Layout.Field(name)
		return kind.Creature && field != nil && field.Type == rules.Boolean
	})
}

func readSpawn(g *engine.Game, words []engine.Word) (engine.Step, error) {
	step := engine.Step{Op: engine.OpSpawn, Count: 1}
	bare := slices.DeleteFunc(slices.Clone(words), func(w engine.Word) bool { return w.Name != "" })
	if last := len(bare) - 1; last < 0 {
		return step, ErrUsage
	} else if count, ok := engine.ReadInt(bare[last].Text); ok && last > 0 {
		step.Count, bare = count, bare[:last]
	}
	if step.Count < 1 {
		return step, text.T("The count is 1 or more.", "Le nombre vaut 1 ou plus.")
	}
	def, err := findCreature(g.Rules, engine.JoinWords(bare))
	if err != nil {
		return step, err
	}
	var details []value.Pair
	for _, word := range words {
		if word.Name == "" {
			continue
		}
		name, v, err := readField(g, def, word.Name, word.Text, "as", "side", "unseen")
		if err != nil {
			return step, err
		}
		details = append(slices.DeleteFunc(details, func(p value.Pair) bool { return p.Key.Str() == name }), value.Pair{Key: value.OfString(name), Value: v})
	}
	step.Name, step.Value = def.String(), value.OfMap(details)
	return step, nil
}

// readField reads a value for a field, or for one of the extra names, which take any word.
func readField(g *engine.Game, def *rules.Definition, name, typed string, extras ...string) (string, value.Value, error) {
	field := FindField(def.Layout.Visible(), name)
	switch key := text.Key(name); {
	case field != nil:
	case !slices.Contains(extras, key):
		return "", value.Value{}, engine.UnknownField(def, name, extras...)
	case key == "unseen":
		field = rules.NewField(key, rules.Boolean, text.Text{})
	case key == "side":
		field = rules.NewField(key, rules.String, text.Text{})
		field.Values = rules.Sides
	default:
		return key, value.OfString(typed), nil
	}
	v, err := Value(g.Rules, g, field, typed)
	return field.Name, v, err
}

// Set reads WHO.FIELD VALUE, where WHO may be the game or the encounter.
func Set(g *engine.Game, arguments string) (engine.Step, error) {
	step := engine.Step{Op: engine.OpSet}
	dot := strings.Index(arguments, ".")
	for at, r := range arguments { // a name may hold dots of its own
		if r == '.' && g.Creatures.Find(Unquote(arguments[:at])) != 0 {
			dot = at
		}
	}
	if dot < 0 {
		return step, ErrUsage
	}
	who, rest := Unquote(arguments[:dot]), arguments[dot+1:]
	end := strings.IndexAny(rest, " \t=")
	if end < 0 {
		return step, ErrUsage
	}
	var err error
	var extras []string
	switch key := text.Key(who); {
	case key == "game" || key == "partie" && g.Creatures.Find(who) == 0:
		step.Who = state.GameID
	case key == "encounter" && g.Creatures.Find(who) == 0:
		step.Who = max(g.World.Flow.Encounter, state.GameID)
	default:
		if step.Who, _, err = Creature(g, []engine.Word{{Text: who}}); err != nil {
			return step, err
		}
		extras = []string{"side", "unseen"}
	}
	typed := Unquote(strings.TrimPrefix(strings.TrimSpace(rest[end:]), "="))
	step.Name, step.Value, err = readField(g, g.Entity(step.Who).Def, rest[:end], typed, extras...)
	return step, err
}

// SetOption reads NAME VALUE, or NAME=VALUE.
func SetOption(g *engine.Game, arguments string) (engine.Step, error) {
	name, typed := Head(strings.Replace(arguments, "=", " ", 1))
	if typed == "" {
		return engine.Step{}, ErrUsage
	}
	setting, err := Option(g.Rules, name, Unquote(typed))
	return engine.Step{Op: engine.OpSet, Who: state.GameID, Name: setting.Name, Value: setting.Value}, err
}

// Fight takes no argument.
func Fight(_ *engine.Game, arguments string) (engine.Step, error) {
	if arguments != "" {
		return engine.Step{}, ErrUsage
	}
	return engine.Step{Op: engine.OpFight}, nil
}

// Encounter reads ID.
func Encounter(g *engine.Game, arguments string) (engine.Step, error) {
	if arguments == "" {
		return engine.Step{}, ErrUsage
	}
	def, err := g.Rules.Search(g.Rules.Encounter.ID, Unquote(arguments))
	if err != nil {
		return engine.Step{}, err
	}
	return engine.Step{Op: engine.OpEncounter, Name: def.ID}, nil
}

// Say reads TEXT.
func Say(_ *engine.Game, arguments string) (engine.Step, error) {
	if arguments == "" {
		return engine.Step{}, ErrUsage
	}
	return engine.Step{Op: engine.OpSay, Text: Unquote(arguments)}, nil
}

// Show reads rough|exact.
func Show(_ *engine.Game, arguments string) (engine.Step, error) {
	rough := text.Among(arguments, "rough", "flou", "vague")
	if !rough && !text.Among(arguments, "exact") {
		return engine.Step{}, ErrUsage
	}
	return engine.Step{Op: engine.OpShow, Value: value.OfBool(rough)}, nil
}

// Roll reads EXPR.
func Roll(_ *engine.Game, arguments string) (engine.Step, error) {
	if arguments == "" {
		return engine.Step{}, ErrUsage
	}
	_, err := dice.Parse(arguments)
	return engine.Step{Op: engine.OpRoll, Text: arguments}, err
}

// Dice reads faces, or a way to get dice.
func Dice(_ *engine.Game, arguments string) (engine.Step, error) {
	step := engine.Step{Op: engine.OpDice}
	modes := map[string]string{"auto": state.DiceAuto, "ask": state.DiceAsk, "demander": state.DiceAsk,
		"ask_players": state.DiceAskPlayers, "demander_joueurs": state.DiceAskPlayers}
	if mode, ok := modes[text.Key(arguments)]; ok {
		step.Name = mode
		return step, nil
	}
	const mostFaces = 1_000_000
	var faces []value.Value
	for _, word := range strings.Fields(strings.ReplaceAll(arguments, ",", " ")) {
		face, ok := engine.ReadInt(word)
		if !ok {
			return step, ErrUsage
		} else if face < -1 || face > mostFaces {
			return step, text.T("No die has the face %d.", "Aucun dé n’a la face %d.").F(face)
		}
		faces = append(faces, value.OfInt(face))
	}
	if step.Value = value.OfList(faces); len(faces) == 0 {
		return step, ErrUsage
	}
	return step, nil
}

// Pace reads manual|auto.
func Pace(_ *engine.Game, arguments string) (engine.Step, error) {
	manual, err := readControl(arguments)
	if err != nil {
		return engine.Step{}, ErrUsage
	}
	return engine.Step{Op: engine.OpPace, Value: value.OfBool(manual)}, nil
}

// Next reads an outcome, or nothing.
func Next(_ *engine.Game, arguments string) (engine.Step, error) {
	outcomes := map[string]string{"": "", "won": rules.Won, "gagne": rules.Won, "gagnee": rules.Won, "victoire": rules.Won,
		"fled": rules.Fled, "fuite": rules.Fled, "lost": rules.Lost, "perdu": rules.Lost, "perdue": rules.Lost, "defaite": rules.Lost}
	outcome, known := outcomes[text.Key(arguments)]
	if !known {
		return engine.Step{}, ErrUsage
	}
	return engine.Step{Op: engine.OpNext, Name: outcome}, nil
}
