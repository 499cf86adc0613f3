package host

import "io/fs"

// Config says which game to start, and how.
type Config struct {
	// Game is a game's id, or the path of a pack that holds a whole game. If it is empty, it is taken
	// from the packs; a session that still has none waits for a /game line.
	Game string
	// Packs are paths of packs to load on top of the game and of the user's own.
	Packs []string
	// Encounter is where to begin; empty means the game's default.
	Encounter string
	// Seed is a whole number in decimal; empty means a new one.
	Seed string
	// Options are "name=value" settings: the game's options, control=manual, and ID.FIELD=VALUE to patch a definition.
	Options []string
	// Load is the name or path of a save to open, in place of a new game.
	Load string
	// Party is the path of a file from /export. The game begins with those in it, in place of its ready party.
	Party string
	// Lang is "en" or "fr"; empty follows the locale. Errors are in this language too.
	Lang string
	// Wait loads nothing until a /game line. Game is then the one for the packs that name none.
	Wait bool
	// Sharing is "gm" for a table that a person runs for others, "cooperative" for one with players only, or empty.
	Sharing string
	// Autosave saves the game after every command, in a file of its own.
	Autosave bool
	// Checking, if set, is told by Check and Inspect of each thing that they are about to do.
	Checking func(doing string)
	// Daily plays the game that everyone has today, and Ironman one with no undo, no hint and none of the GM's commands.
	Daily, Ironman bool
	// Records keeps the best finished games, for the function Records.
	Records bool

	// Files, if set, takes the place of the disk for every path outside the home folder: those of Game, Packs and
	// Load, and those that are typed. A file written to such a path goes to the store's "exports" folder.
	Files fs.FS
	// Store, if set, takes the place of the home folder and receives all that is written. With Files too, the disk is never touched.
	Store Store
	// Home is the folder of saves and installed packs when there is no Store; empty means the one that the function Home gives.
	Home string
}

// Reply is what one line gave. Every string in it is in the session's language and holds no control character but line feeds.
type Reply struct {
	// OK is false for a refused or failed line, which changed nothing; Error then says why.
	OK    bool
	Error string
	// Fault is set when the line was played but an automatic step after it failed. It is in Log too.
	Fault string
	Log   []Line
	// Entries has the facts behind each line of Log.
	Entries []Entry
	// Err is Error with its reason, and nil when OK.
	Err *Error
	// Over is empty, "won", "lost" or "fled".
	Over string
	// Ending is set when Over is.
	Ending *Ending
	// Ask is nil when nobody is being asked.
	Ask *Ask
	// AskID names Ask for Seat.Answer. Talk and notes do not change it, and it tells nothing else.
	AskID string
	// Odds is set by /odds ACTION, Hint by /hint, the best move first, Report by /sim, and Ratings by /rate.
	Odds    *Odds
	Hint    []Advice
	Report  *Report
	Ratings *Ratings
	// ShowStatus is true when the game moved or /status was typed, so that the status is worth showing again.
	ShowStatus bool
	// More is true when the line began Lua code that the next lines must complete.
	More bool
	// Quit is true after /quit.
	Quit bool
	// Unsaved is true while Config.Autosave is failing and no /save holds the game as it now is.
	Unsaved bool
}

// Line is a piece of output, which may hold line feeds.
type Line struct {
	Text string
	// Style is "rules", "story", "title", "roll", "gm", "warning", "talk" (what a player says, and whispers), "memo" (a note for the GM),
	// "note" (prose from the host) or "block" (laid out already: do not wrap).
	Style string
}

// Ask is the question that is waiting.
type Ask struct {
	// Who is a creature's id, or "gm"; Name is how to address them, and empty when nobody in particular is asked.
	Who, Name string
	// Kind is "choice", "number", "dice" or "text".
	Kind   string
	Prompt string
	// Options are the legal answers to a choice. The first is also answered by "1".
	Options []Option
	// Min and Max bound a number or a die.
	Min, Max int
	// MaxTotal is the most that several dice add up to, when "=TOTAL" is an answer for them all.
	MaxTotal int
	// Waiting is true when it is another seat's to answer: it then has no options, and tells only whose it is.
	Waiting bool
	// Draft is true when "back" would leave it, Party when any player may answer, and Secret when not everyone knows of it.
	Draft, Party, Secret bool
	// Topic is the same for all the questions of one kind, and "menu" for the choice of an action.
	Topic string
	// Auto is the word to type after /auto, for a kind of question that is seldom a real choice.
	Auto string
}

// Option is one answer to a choice.
type Option struct {
	// ID is what to send; Label is its name, and Text a line about it.
	ID, Label, Text string
}

// Odds are the chances of an action: for each "creature.field" that can change, the probability of each value.
type Odds struct {
	Exact  bool                          `json:"exact"`
	Fields map[string]map[string]float64 `json:"fields"`
}

// Status is what a prompt shows above its choices.
type Status struct {
	Headline  string
	Creatures []Creature
	// Order has their ids in order of play, during a fight.
	Order []string
}

// Creature is one creature's part of the status.
type Creature struct {
	ID, Name string
	// Side is "party", "allies" or "foes".
	Side string
	// Acting is true on its turn.
	Acting, Down, Benched bool
	Bars                  []Bar
	// Notes come from the game; Attached names what is attached to it.
	Notes, Attached []string
	Warning         string
	// Unseen is true when the other seats do not know that it is there.
	Unseen bool
}

// Bar is a gauge. Value may pass Max, and one whose Max is 0 has only its figure.
type Bar struct {
	Name       string
	Value, Max float64
	// Shown is the figure to print beside it, such as "17/24". Tone is "good", "bad" or "info".
	Shown, Tone string
}

// Game describes a game that can be started.
type Game struct {
	ID, Name, Text string
}

// Script is the text of a .play file.
//
// Deprecated: it serves the rulehost command, and stays for the programs that use it.
type Script struct {
	Path, Text string
}
