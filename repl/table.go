package repl

import (
	"slices"
	"strings"
	"unicode"

	"rulehost/host"
	"rulehost/repl/internal/server"
)

// longestLine is the host's limit on a line. Longer ones go straight to it, to be refused.
const longestLine = 64 << 10

// table is a session, with the two things that the host leaves to its client: /expect, and the menu of games.
type table struct {
	keys keyboard
	// session is nil at another's table. Once there is a server, it is only reached through keys.
	session *host.Session
	server  *server.Server
	// toServe is set when the table is to be shared as soon as it has a game.
	toServe func() (*server.Server, error)
	// welcome has the players' link until it is shown, and players those who are known to be there.
	welcome []host.Entry
	players []host.Player
	// lines, if set, has read ahead in the input.
	lines  *lineReader
	config host.Config
	// last is the reply to the latest command, which checks and comments do not replace.
	last host.Reply
	// askID is the question that the next line is meant for, if it says.
	askID string
	// live is true when a person types the lines at a terminal.
	live bool
	// numbers are those of the choices on the screen, and tipped the kinds of question that /auto was mentioned for.
	numbers numbering
	tipped  []string
	// unmet counts the checks that failed.
	unmet int
	// leaving is nil unless a person types the lines.
	leaving *leaving
	// menu is on offer until a game is chosen.
	menu []offer
}

// lineKind is what a line turned out to be.
type lineKind int

const (
	blankLine lineKind = iota
	commandLine
	checkLine
)

func openTable(config host.Config, live bool) (*table, host.Reply, error) {
	session, opening, err := host.Start(config)
	if err != nil {
		return nil, opening, err
	}
	t := &table{config: config, live: live}
	t.adopt(session)
	t.last = t.withMenu(opening)
	return t, t.last, nil
}

func (t *table) adopt(session *host.Session) {
	session.Keyboard().SetTerminal(t.live)
	if t.session, t.keys = session, (alone{session.Keyboard(), session}); !t.config.Wait {
		t.offerSharing()
	}
}

func (t *table) lang() language { return language(t.keys.Who().lang) }

func (t *table) prompt() string {
	if t.last.More {
		return ">> "
	}
	switch who := t.keys.Who(); who.role {
	case "player":
		return clip(who.name, 16) + "> "
	case "watcher":
		return t.lang().say("watcher> ", "spectateur> ")
	}
	return "> "
}

func (t *table) send(line string) (host.Reply, lineKind) {
	if t.last.More || len(line) > longestLine {
		return t.remember(t.keys.Answer("", line)), commandLine
	}
	verb, rest := firstWord(line)
	switch {
	case isBlank(line):
		return t.withMenu(t.keys.Answer("", line)), blankLine
	case verb == "/expect":
		return t.check(rest), checkLine
	case t.menu != nil && !strings.HasPrefix(verb, "/"):
		return t.remember(t.choose(line)), commandLine
	}
	askID := t.askID
	if _, shared := t.keys.(company); shared && askID == "" && strings.Trim(line, "0123456789 ") == "" {
		askID = t.last.AskID // a number means what the screen showed
	}
	line, refusal := t.numbers.translate(t.lang(), line)
	if refusal != "" {
		return t.unchanged(refusal), commandLine
	}
	reply := t.keys.Answer(askID, line)
	// Like any host command, it works without its slash when the game has no use for the word.
	if !reply.OK && verb == "expect" {
		return t.check(rest), checkLine
	}
	return t.remember(reply), commandLine
}

func (t *table) remember(reply host.Reply) host.Reply {
	if t.last = t.withMenu(reply); t.toServe != nil && t.menu == nil {
		if _, err := t.beginServing(reply); err != nil {
			t.last = following(nil, t.last)
			t.last.OK, t.last.Error = false, err.Error()
		}
	}
	return t.last
}

// tips mentions /auto, the first time that a routine kind of question is asked.
func (t *table) tips(ask *host.Ask) []string {
	if ask == nil || ask.Auto == "" || slices.Contains(t.tipped, ask.Auto) {
		return nil
	}
	t.tipped = append(t.tipped, ask.Auto)
	return []string{t.lang().say("/auto %s takes the best answer to such questions from now on.", "/auto %s prend désormais la meilleure réponse à ces questions.", ask.Auto)}
}

// unchanged is the reply to a line that the session never saw.
func (t *table) unchanged(refusal string) host.Reply {
	reply := host.Reply{OK: refusal == "", Error: host.Safe(refusal), Ask: t.last.Ask, AskID: t.last.AskID, Over: t.last.Over, Ending: t.last.Ending}
	if !reply.OK {
		reply.Err = &host.Error{Reason: host.Refused, Message: reply.Error}
	}
	return reply
}

func (t *table) check(claim string) host.Reply {
	if err := t.expect(claim); err != nil {
		t.unmet++
		return t.unchanged(err.Error())
	}
	reply := t.unchanged("")
	reply.Entries = []host.Entry{{Text: t.lang().say("As expected.", "Comme prévu."), Style: "note"}}
	return reply
}

// complete gives what may follow head, for the text before the cursor.
func (t *table) complete(line string) (head string, completions []string) {
	if t.menu == nil || strings.ContainsAny(line, "/ ") {
		return t.keys.Complete(line)
	}
	for _, offer := range t.menu {
		if strings.HasPrefix(host.Fold(offer.ID), host.Fold(line)) {
			completions = append(completions, offer.ID)
		}
	}
	return "", completions
}

// firstWord splits a line into its first word, folded, and the rest.
func firstWord(line string) (word, rest string) {
	word = strings.TrimSpace(line)
	if end := strings.IndexFunc(word, unicode.IsSpace); end >= 0 {
		word, rest = word[:end], strings.TrimSpace(word[end:])
	}
	return host.Fold(word), rest
}

// isBlank reports whether a line is empty or a comment.
func isBlank(line string) bool {
	line = strings.TrimSpace(line)
	return line == "" || line[0] == '#'
}

// dropLua abandons unfinished Lua code.
func (t *table) dropLua() {
	t.keys.Cancel()
	t.last.More = false
}
