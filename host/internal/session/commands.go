package session

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"sync"

	"rulehost/host/internal/command"
	"rulehost/host/internal/engine"
	"rulehost/host/internal/sandbox"
	"rulehost/host/internal/source"
	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
)

// hostCommand is a slash command, declared once for running, help and completion.
type hostCommand struct {
	name, french string
	// usage is its arguments. Completion reads the words in capitals.
	usage string
	help  text.Text
	run   func(s *Session, arguments string) error
}

type commandGroup struct {
	title    text.Text
	commands []*hostCommand
}

// withoutGame are the commands that work before a game has started.
var withoutGame = []string{"help", "lang", "quit", "game", "pack", "load", "saves", "odds"}

var commandGroups func() []commandGroup

// The table refers to functions that read it, so it cannot be a plain initialiser.
func init() {
	commandGroups = sync.OnceValue(func() []commandGroup {
		return []commandGroup{
			{text.T("Everyone", "Pour tous"), playerCommands()},
			{text.T("Keeping things", "Pour tout garder"), keepingCommands()},
			{text.T("Setting up", "Mise en place"), setupCommands()},
			{text.T("The GM", "Pour le MJ"), gmCommands()},
		}
	})
}

func commands() []*hostCommand {
	var all []*hostCommand
	for _, group := range commandGroups() {
		all = append(all, group.commands...)
	}
	return all
}

func playerCommands() []*hostCommand {
	return []*hostCommand{
		{"help", "aide", "[TOPIC]", text.T("This list, or more on a word. Try /help rules.", "Cette liste, ou un mot en détail. Essayez /help règles."), (*Session).helpCommand},
		{"status", "etat", "", text.T("Where everyone stands.", "Où en est chacun."), (*Session).statusCommand},
		{"sheet", "fiche", "WHO [FILE.html|FILE.md]", text.T("A character sheet, shown or written.", "Une fiche, affichée ou écrite."), (*Session).sheetCommand},
		{"list", "liste", "[KIND]", text.T("The content of the game.", "Le contenu du jeu."), (*Session).listCommand},
		{"info", "info", "ID", text.T("All about one thing.", "Tout sur une chose."), (*Session).infoCommand},
		{"log", "journal", "[FILE.md]", text.T("The latest events, or all of them in a file.", "Les derniers faits, ou tous dans un fichier."), (*Session).logCommand},
		{"why", "pourquoi", "", text.T("The last roll and damage, taken apart.", "Le dernier jet et les dégâts, en détail."), (*Session).whyCommand},
		{"roll", "lancer", "EXPR", text.T("Rolls dice, such as 2d6+1.", "Lance des dés, comme 2d6+1."), edit(command.Roll)},
		{"odds", "chances", "EXPR|ACTION", text.T("The odds of dice, or of an action before you take it.",
			"Les probabilités de dés, ou d’une action avant de la tenter."), (*Session).oddsCommand},
		{"hint", "conseil", "", text.T("The best moves, found by playing ahead.", "Les meilleurs coups, trouvés en jouant la suite."), (*Session).hintCommand},
		{"undo", "annuler", "[N]", text.T("Takes back the last input.", "Annule la dernière saisie."), counted((*Session).takeBack)},
		{"redo", "refaire", "[N]", text.T("Puts back what was taken back.", "Rétablit ce qui a été annulé."), counted((*Session).putBack)},
		{"lang", "langue", "[en|fr]", text.T("English or French.", "Anglais ou français."), (*Session).langCommand},
		{"quit", "quitter", "", text.T("Leaves.", "Quitte."), func(s *Session, _ string) error {
			s.reply.Quit = true
			return nil
		}},
	}
}

func keepingCommands() []*hostCommand {
	return []*hostCommand{
		{"save", "sauver", "[SAVE]", text.T("Saves the game, under a name or at a path.", "Sauvegarde la partie, sous un nom ou un chemin."), (*Session).saveCommand},
		{"load", "charger", "SAVE", text.T("Goes on from a save.", "Reprend une sauvegarde."), (*Session).loadCommand},
		{"saves", "sauvegardes", "", text.T("Lists the saves.", "Liste les sauvegardes."), (*Session).savesCommand},
		{"export", "exporter", "WHO FILE", text.T("Writes a hero to a file.", "Écrit un héros dans un fichier."), (*Session).exportCommand},
		{"import", "importer", "FILE", text.T("Brings a hero in from a file.", "Fait venir un héros d’un fichier."), (*Session).importCommand},
		{"bench", "banc", "WHO", text.T("Sits someone out, or back in.", "Met quelqu’un sur le banc, ou l’en sort."), edit(command.Bench)},
	}
}

func setupCommands() []*hostCommand {
	return []*hostCommand{
		{"game", "jeu", "GAME [name=value…]", text.T("Starts anew: encounter=, seed=, control=manual, options.",
			"Recommence : encounter=, seed=, control=manual, options."), (*Session).gameCommand},
		{"option", "option", "[NAME VALUE]", text.T("Shows or changes the game's options.", "Montre ou change les options du jeu."), (*Session).optionCommand},
		{"pack", "pack", "PATH", text.T("Loads homebrew into this game.", "Charge un pack maison dans la partie."), (*Session).packCommand},
		{"reload", "recharger", "", text.T("Reads the packs again.", "Relit les packs."), (*Session).reloadCommand},
	}
}

func gmCommands() []*hostCommand {
	return []*hostCommand{
		{"spawn", "ajouter", "CREATURE [COUNT] [as=NAME] [field=value…]", text.T("Brings creatures in.", "Fait entrer des créatures."), edit(command.Spawn)},
		{"remove", "retirer", "WHO", text.T("Takes someone out.", "Fait sortir quelqu’un."), edit(command.Remove)},
		{"fight", "combat", "", text.T("Starts a fight with those present.", "Lance un combat entre les présents."), edit(command.Fight)},
		{"encounter", "rencontre", "ENCOUNTER", text.T("Moves on to an encounter.", "Passe à une rencontre."), edit(command.Encounter)},
		{"turn", "tour", "WHO", text.T("Ends this turn and begins his.", "Finit ce tour et commence le sien."), edit(command.Turn)},
		{"set", "regler", "WHO.FIELD VALUE", text.T("Changes a field; WHO may be game.", "Change un champ ; QUI peut être game."), edit(command.Set)},
		{"give", "donner", "WHO THING", text.T("Gives a thing or an effect.", "Donne un objet ou un effet."), edit(command.Give)},
		{"take", "prendre", "WHO THING", text.T("Takes one away.", "En retire un."), edit(command.Take)},
		{"hurt", "blesser", "WHO EXPR", text.T("Deals damage.", "Inflige des dégâts."), edit(command.Hurt)},
		{"heal", "soigner", "WHO EXPR", text.T("Heals.", "Soigne."), edit(command.Heal)},
		{"control", "controle", "WHO|gm manual|auto", text.T("Hands a part to a person or the machine.", "Confie un rôle à quelqu’un ou à la machine."), edit(command.Control)},
		{"say", "dire", "TEXT", text.T("Writes narration in the log.", "Écrit un récit dans le journal."), edit(command.Say)},
		{"dice", "des", "FACE…|ask|ask players|auto", text.T("Fixes the next dice, or has people roll real ones.",
			"Fixe les prochains dés, ou fait lancer de vrais dés."), edit(command.Dice)},
		{"sim", "simuler", "[RUNS]", text.T("Has bots play on from here, many times.", "Fait jouer la suite par des bots, de nombreuses fois."), (*Session).simCommand},
		{"reseed", "secouer", "[SEED]", text.T("Makes the dice to come different.", "Change les dés à venir."), (*Session).reseedCommand},
		{"lua", "lua", "CODE", text.T("Runs Lua on the live game.", "Exécute du Lua sur la partie."), (*Session).luaCommand},
		{"run", "executer", "FILE", text.T("Runs a .lua file on the live game.", "Exécute un fichier .lua sur la partie."), (*Session).runFileCommand},
	}
}

func findCommand(word string) *hostCommand {
	key := text.Key(word)
	if alias, ok := map[string]string{"exit": "quit", "sauvegarder": "save", "?": "help", "options": "option", "packs": "pack"}[key]; ok {
		key = alias
	}
	all := commands()
	if i := slices.IndexFunc(all, func(c *hostCommand) bool { return c.name == key || c.french == key }); i >= 0 {
		return all[i]
	}
	return nil
}

func unknownCommand(word string) error {
	var names []string
	for _, c := range commands() {
		names = append(names, c.name, c.french)
	}
	hint := text.T(" /help lists them.", " /help en donne la liste.")
	if nearest := text.Nearest(word, names); nearest != "" {
		hint = text.T(" Did you mean /%s?", " Vouliez-vous dire /%s ?").F(nearest)
	}
	return text.T("There is no command /%s.%s", "Il n’y a pas de commande /%s.%s").F(text.Clip(word), hint)
}

func (s *Session) runCommand(c *hostCommand, arguments string) error {
	if s.Game == nil && !slices.Contains(withoutGame, c.name) {
		return errNoGame
	}
	err := command.ErrUsage
	if c.usage != "" || arguments == "" {
		err = c.run(s, arguments)
	}
	if errors.Is(err, command.ErrUsage) {
		return text.T("Usage: %s", "Usage : %s").F(c.synopsis())
	}
	return err
}

var frenchUsage = strings.NewReplacer("WHO", "QUI", "FIELD", "CHAMP", "VALUE", "VALEUR", "FILE", "FICHIER", "KIND", "SORTE", "TOPIC", "SUJET",
	"SAVE", "NOM", "NAME", "NOM", "GAME", "JEU", "PATH", "CHEMIN", "CREATURE", "CRÉATURE", "COUNT", "NOMBRE", "ENCOUNTER", "RENCONTRE",
	"THING", "CHOSE", "TEXT", "TEXTE", "SEED", "GRAINE", "RUNS", "PARTIES", "name=value", "nom=valeur", "field=value", "champ=valeur")

func (c *hostCommand) synopsis() text.Text {
	return text.T(strings.TrimSpace("/"+c.name+" "+c.usage), strings.TrimSpace("/"+c.name+" "+frenchUsage.Replace(c.usage)))
}

func edit(read command.Edit) func(*Session, string) error {
	return func(s *Session, arguments string) error {
		step, err := read(s.Game, arguments)
		if err != nil {
			return err
		}
		return s.playStep(step)
	}
}

func (s *Session) playStep(step engine.Step) error { return s.play(command.Move{Step: &step}) }

func (s *Session) statusCommand(string) error {
	s.reply.ShowStatus = true
	return nil
}

func (s *Session) langCommand(arguments string) error {
	lang, ok := text.ParseLang(arguments)
	if arguments == "" {
		lang, ok = text.French-s.Lang, true
	}
	if !ok {
		return command.ErrUsage
	}
	s.Lang, s.reply.ShowStatus = lang, s.Game != nil
	s.say(text.T("Now in English.", "Désormais en français."))
	return nil
}

func (s *Session) reseedCommand(arguments string) error {
	// It follows from the game's seed and its inputs, so that one list of commands still gives one game.
	seed := state.Scramble(s.Game.World.Table.Seed + uint64(s.journal.Inputs()))
	if arguments != "" {
		var err error
		if seed, err = command.Seed(arguments); err != nil {
			return err
		}
	}
	return s.playStep(engine.Step{Op: engine.OpReseed, Text: strconv.FormatUint(seed, 10)})
}

func (s *Session) luaCommand(arguments string) error {
	if arguments == "" {
		return command.ErrUsage
	}
	return s.continueLua(arguments)
}

// maxSource is the limit on a Lua file, which typed code keeps to as well.
const maxSource = 1 << 20

// continueLua adds a line to the code being typed, and runs it once it is whole. A command in its place drops it.
func (s *Session) continueLua(line string) error {
	if word, _ := command.Head(line); s.code != nil && strings.HasPrefix(word, "/") && findCommand(word[1:]) != nil {
		s.code = nil
		s.say(text.T("The unfinished Lua was dropped.", "Le Lua inachevé est abandonné."))
		return s.interpret(strings.TrimSpace(line))
	}
	s.code = append(s.code, line)
	code := strings.Join(s.code, "\n")
	if len(code) <= maxSource && sandbox.Incomplete(code) {
		s.reply.More = true
		return nil
	}
	s.code, s.line = nil, "/lua "+code
	return s.playStep(engine.Step{Op: engine.OpLua, Text: code})
}

// Cancel drops Lua that was being typed over several lines.
func (s *Session) Cancel() { s.code = nil }

func (s *Session) runFileCommand(arguments string) error {
	path := command.Unquote(arguments)
	if path == "" {
		return command.ErrUsage
	}
	code, err := source.ReadText(s.files, s.files.Expand(path), maxSource)
	if err != nil {
		return err
	}
	if strings.HasSuffix(strings.ToLower(path), ".play") {
		return s.runLines(path, code)
	}
	return s.playStep(engine.Step{Op: engine.OpLua, Name: path, Text: code})
}

// runLines plays a file of commands as if they were typed, up to the first that is refused when that was not expected.
func (s *Session) runLines(path, script string) error {
	lines := strings.Split(script, "\n")
	for number, line := range lines {
		word, _ := command.Head(line)
		var err error
		switch {
		case s.code != nil:
			err = s.continueLua(line)
		case word == "" || word[0] == '#' || word == "/expect":
		case findCommand(strings.TrimPrefix(word, "/")) == findCommand("run"):
			err = text.T("A file of commands cannot /run another.", "Un fichier de commandes ne peut pas en exécuter un autre.")
		default:
			err = s.interpret(strings.TrimSpace(line))
		}
		if err != nil && !expectsRefusal(lines[number+1:]) {
			s.write(state.Warning, text.T("%s:%d: stopped here: %s", "%s:%d : arrêt ici : %s").F(path, number+1, engine.Explain(err)))
			break
		}
	}
	s.code, s.reply.More = nil, false
	return nil
}

// expectsRefusal reports whether the checks that begin these lines include /expect refused.
func expectsRefusal(lines []string) bool {
	for _, line := range lines {
		switch word, rest := command.Head(line); {
		case word == "/expect" && strings.HasPrefix(rest, "refused"):
			return true
		case word != "/expect" && word != "" && word[0] != '#':
			return false
		}
	}
	return false
}
