package session

import (
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"rulehost/host/internal/command"
	"rulehost/host/internal/engine"
	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
)

// Command is a slash command, declared once for running, permission, help and completion.
type Command struct {
	Name, French string
	// Usage is its arguments. Completion reads the words in capitals.
	Usage string
	Help  text.Text
	// Run is nil for a command that whoever serves the table carries out: see Session.Handlers.
	Run func(r *Request, arguments string) error
	// For is the least role that may use it. A command that does not say is the owner's.
	For Role
	// Cooperative gives it to the players too, when nobody runs the game.
	Cooperative bool
	// Anytime is true when it needs no game.
	Anytime bool
	// Keyboard keeps it for the owner's keyboard, in whatever seat.
	Keyboard bool
	// Yields lets the start of a game's verb win over it, when it is typed without its slash.
	Yields bool
}

type commandGroup struct {
	title    text.Text
	commands []*Command
}

var commandGroups func() []commandGroup

// The table refers to functions that read it, so it cannot be a plain initialiser.
func init() {
	commandGroups = sync.OnceValue(func() []commandGroup {
		return []commandGroup{
			{text.T("Everyone", "Pour tous"), playerCommands()},
			{text.T("Keeping things", "Pour tout garder"), keepingCommands()},
			{text.T("Setting up", "Mise en place"), setupCommands()},
			{text.T("The GM", "Pour le MJ"), gmCommands()},
			{text.T("Seats and secrets", "Places et secrets"), seatCommands()},
			{text.T("The shared table", "La table partagée"), sharingCommands()},
		}
	})
}

// may reports whether the request's seat can use a command at this table.
func (r *Request) may(c *Command) bool {
	standsIn := c.Cooperative && r.Seat.Role == Player && r.Session.sharing == state.Cooperative
	return (r.Seat.Role <= c.For || standsIn) && (c.Run != nil || r.Session.Handlers[c.Name] != nil) && !r.Session.ironmanBars(c)
}

// commandsOf lists those that a seat is told of.
func commandsOf(r *Request) (all []*Command) {
	for _, group := range commandGroups() {
		all = append(all, group.of(r)...)
	}
	return all
}

func (g commandGroup) of(r *Request) []*Command {
	return slices.DeleteFunc(slices.Clone(g.commands), func(c *Command) bool { return !r.may(c) })
}

var commandAliases = map[string]string{"exit": "quit", "sauvegarder": "save", "?": "help", "options": "option", "packs": "pack", "notes": "note",
	"cancel": "back", "inv": "inventory"}

// shortcuts are the commands that one letter stands for, unless the game reads it as the start of a move.
var shortcuts = map[string]string{"h": "help", "i": "inventory", "l": "look", "q": "quit"}

func isShortcut(word string) bool { return shortcuts[text.Key(word)] != "" }

// IsCommand reports whether a word names a command, in either language.
func IsCommand(word string) bool { return findCommand(word) != nil }

func findCommand(word string) *Command {
	key := cmp.Or(commandAliases[text.Key(word)], shortcuts[text.Key(word)], text.Key(word))
	for _, group := range commandGroups() {
		if i := slices.IndexFunc(group.commands, func(c *Command) bool { return c.Name == key || c.French == key }); i >= 0 {
			return group.commands[i]
		}
	}
	return nil
}

func unknownCommand(r *Request, word string) error {
	var names []text.Name
	for _, c := range commandsOf(r) {
		names = append(names, text.Name{Typed: c.typed()})
	}
	hint := text.T(" /help lists them.", " /aide en donne la liste.")
	if nearest := text.NearestName(word, names); !nearest.Empty() {
		hint = text.T(" Did you mean /%s?", " Vouliez-vous dire /%s ?").F(nearest)
	}
	return text.T("There is no command /%s.%s", "Il n’y a pas de commande /%s.%s").F(text.Clip(word), hint)
}

func (c *Command) call(r *Request, arguments string) error {
	run := c.Run
	if run == nil {
		run = r.Session.Handlers[c.Name]
	}
	switch {
	case r.Session.ironmanBars(c):
		return ironmanRefusal("/" + c.Name)
	case !r.may(c) && (!c.Keyboard || !r.Seat.atKeyboard):
		return c.refusal(r.Seat)
	case r.Session.Game == nil && !c.Anytime:
		return errNoGame
	}
	err := command.ErrUsage
	if c.Usage != "" || arguments == "" {
		err = run(r, arguments)
	}
	if errors.Is(err, command.ErrUsage) {
		return text.T("Usage: %s", "Usage : %s").F(c.synopsis(r.Seat))
	}
	return err
}

func (c *Command) refusal(seat *Seat) error {
	if seat.Role <= c.For && c.Name == "share" {
		return text.T("This table cannot be shared from here, or is shared already.", "Cette table ne peut pas être partagée d’ici, ou l’est déjà.")
	} else if seat.Role <= c.For {
		return text.T("/%s is for a shared table. /share opens this one.", "/%s sert à une table partagée. /partager ouvre celle-ci.").F(c.Name)
	}
	return Forbid([]text.Text{
		Owner:  text.T("/%s is for whoever started the program.", "/%s est réservé à la personne qui a lancé le programme."),
		GM:     text.T("/%s is for the GM.", "/%s est réservé au MJ."),
		Player: text.T("/%s is for those who play.", "/%s est réservé à ceux qui jouent."),
	}[c.For].F(c.Name))
}

// ownersPart finds the optional files in a usage.
var ownersPart = regexp.MustCompile(` ?\[(FILE|SAVE)[^]]*\]`)

// usageFor leaves out the paths that only the owner can name.
func (c *Command) usageFor(seat *Seat) string {
	if seat.Role == Owner {
		return c.Usage
	}
	return ownersPart.ReplaceAllString(c.Usage, "")
}

var frenchUsage = strings.NewReplacer("WHO", "QUI", "FIELD", "CHAMP", "VALUE", "VALEUR", "FILE", "FICHIER", "KIND", "SORTE", "TOPIC", "SUJET",
	"SAVE", "NOM", "NAME", "NOM", "GAME", "JEU", "PATH", "CHEMIN", "CREATURE", "CRÉATURE", "COUNT", "NOMBRE", "ENCOUNTER", "RENCONTRE",
	"THING", "CHOSE", "TEXT", "TEXTE", "SEED", "GRAINE", "RUNS", "PARTIES", "LINE", "LIGNE", "PLAYER", "JOUEUR",
	"name=value", "nom=valeur", "field=value", "champ=valeur")

// typed is its name in each language.
func (c *Command) typed() text.Text { return text.T(c.Name, c.French) }

func (c *Command) synopsis(seat *Seat) text.Text {
	usage := c.usageFor(seat)
	return text.T(strings.TrimSpace("/"+c.Name+" "+usage), strings.TrimSpace("/"+c.French+" "+frenchUsage.Replace(usage)))
}

func edit(read command.Edit) func(*Request, string) error {
	return func(r *Request, arguments string) error {
		step, err := read(r.Session.Game, arguments)
		if err != nil {
			return err
		}
		return playStep(r, step)
	}
}

func statusCommand(r *Request, _ string) error {
	r.reply.ShowStatus = true
	return nil
}

func quitCommand(r *Request, _ string) error {
	r.reply.Quit = true
	return nil
}

func langCommand(r *Request, arguments string) error {
	lang, ok := text.ParseLang(arguments)
	if arguments == "" {
		lang, ok = text.French-r.Seat.Lang, true
	}
	if !ok {
		return command.ErrUsage
	}
	r.Seat.Lang, r.reply.ShowStatus = lang, r.Session.Game != nil
	r.Session.changed()
	r.Say(text.T("Now in English.", "Désormais en français."))
	return nil
}

func reseedCommand(r *Request, arguments string) error {
	// It follows from the game's seed and its inputs, so that one list of commands still gives one game.
	seed := state.Scramble(r.Session.Game.World.Table.Seed + uint64(r.Session.history.journal.Inputs()))
	if arguments != "" {
		var err error
		if seed, err = command.Seed(arguments); err != nil {
			return err
		}
	}
	return playStep(r, engine.Step{Op: engine.OpReseed, Text: strconv.FormatUint(seed, 10)})
}
