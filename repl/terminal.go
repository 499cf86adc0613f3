package repl

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"

	"github.com/peterh/liner"

	"rulehost/host"
)

// terminal reads what a person types.
type terminal struct {
	table *table
	view  *view
	out   io.Writer
	// screen is held by whoever uses the table or the view. Others' moves get it while a line is being typed.
	screen sync.Mutex
	// begin starts following those moves.
	begin func()
	// interrupt reaches the table's keyboard from the goroutine that watches for signals.
	interrupt atomic.Pointer[keyboard]
	editor    *editor
	history   history
	// typed has the lines of each seat, by its prompt, since ↑ would show the GM's secrets to a player.
	typed map[string][]string
	seat  string
	// waiting is set at the prompt; interrupted, once Ctrl-C was pressed during the command that is running.
	waiting, interrupted atomic.Bool
}

func playAtTerminal(config host.Config, streams Streams) error {
	var hints []string
	// Before the new game's own autosave becomes the latest. Without a game, the menu offers it.
	if config.Game != "" && config.Load == "" {
		if save, description := host.LastUnfinishedFor(config); save != "" {
			hints = append(hints, language(config.Lang).say("Unfinished: %s.\nTo resume: /load %s", "Partie en cours : %s.\nPour la reprendre : /charger %s", description, save))
		}
	}
	config.Autosave = true
	t, opening, err := openTable(config, true)
	if err != nil {
		return err
	}
	defer t.close()
	return atTerminal(t, opening, streams, hints)
}

func firstHint(lang language, ironman bool) string {
	if ironman {
		return lang.say("Type a number or a name. /help explains, Tab completes.", "Tapez un numéro ou un nom. /aide explique, Tab complète.")
	}
	return lang.say("Type a number or a name. /help explains, /undo takes back, Tab completes.",
		"Tapez un numéro ou un nom. /aide explique, /annuler défait, Tab complète.")
}

func atTerminal(t *table, opening host.Reply, streams Streams, hints []string) error {
	view := newView(streams.Out)
	view.live, view.seat = true, t.prompt()
	view.hints = append([]string{firstHint(t.lang(), t.config.Ironman)}, hints...)
	ctx, stop := context.WithCancel(context.Background())
	keys := &terminal{table: t, view: view, out: streams.Out, seat: t.prompt(), typed: map[string][]string{}}
	keys.editor = newEditor(streams, t.complete)
	keys.begin = sync.OnceFunc(func() { go keys.follow(ctx, t.keys.(company)) })
	keys.screen.Lock()
	defer keys.screen.Unlock()
	defer stop()
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, append(continueSignals(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)...)
	defer close(signals)
	defer signal.Stop(signals)
	if home := host.HomeFor(t.config); home != "" && t.session != nil && keys.editor.capable {
		keys.history = history(filepath.Join(home, "history"))
	}
	keys.typed[keys.seat] = keys.history.load()
	keys.editor.prepare(keys.seat)
	defer keys.editor.close()
	keys.interrupt.Store(new(t.keys))
	go keys.watch(signals)
	t.leaving = &leaving{table: t}
	return converse(t, opening, t.leaving.reading(keys.read), func(reply host.Reply) error { return view.show(t, reply) })
}

// watch restores the terminal before a signal ends the program. One Ctrl-C too late for its line ends nothing.
func (k *terminal) watch(signals <-chan os.Signal) {
	for received := range signals {
		switch waiting := k.waiting.Load(); {
		case slices.Contains(continueSignals(), received):
			if waiting {
				k.editor.resume()
			}
		case received == os.Interrupt && waiting && !k.editor.editing():
			k.screen.Lock()
			k.above(k.abort)
			k.screen.Unlock()
		case received == os.Interrupt && !waiting && !k.interrupted.Swap(true):
			(*k.interrupt.Load()).Interrupt()
		default:
			k.editor.close()
			fmt.Fprintln(k.out)
			const killedBySignal = 128
			os.Exit(killedBySignal + int(received.(syscall.Signal)))
		}
	}
}

// abort is Ctrl-C at the prompt. It drops unfinished Lua or the pages that are left, and otherwise says how to leave.
func (k *terminal) abort() {
	switch {
	case k.table.last.More:
		k.table.dropLua()
	case k.view.held != nil:
		k.view.release(false)
	default:
		k.view.measure()
		k.view.paragraph(faint, "", k.table.lang().say("To leave, type /quit or press Ctrl-D.", "Pour quitter, tapez /quitter ou faites Ctrl-D."))
	}
	_ = k.view.flush() // the next reply reports a broken screen
}

func (k *terminal) read() (string, error) {
	for {
		line, err := k.ask()
		switch {
		case errors.Is(err, liner.ErrPromptAborted):
			k.abort()
		case errors.Is(err, liner.ErrInternal):
			fmt.Fprintln(k.out)
		case err != nil:
			fmt.Fprintln(k.out)
			return "", err
		case k.view.held != nil && k.view.turnPage(k.table.lang(), strings.TrimSpace(line)):
			if err := k.view.flush(); err != nil {
				return "", err
			}
		default:
			if strings.TrimSpace(line) != "" {
				k.remember(line)
			}
			return line, nil
		}
	}
}

func (k *terminal) remember(line string) {
	lines := k.typed[k.seat]
	if k.typed[k.seat] = append(lines[max(len(lines)+1-liner.HistoryLimit, 0):], line); k.table.keys.Who().role == "owner" {
		k.history.add(line)
	}
}

func (k *terminal) ask() (string, error) {
	request := lineRequest{prompt: k.table.prompt(), spaceEnters: k.view.held != nil}
	if !k.table.last.More {
		k.seat = request.prompt
	}
	request.history = k.typed[k.seat]
	// One row is all that can be taken back to write others' moves above it.
	if _, request.oneRow = k.table.keys.(company); request.oneRow {
		k.begin()
	}
	k.editor.prepare(request.prompt)
	k.interrupt.Store(new(k.table.keys))
	k.screen.Unlock()
	defer k.screen.Lock()
	k.interrupted.Store(false)
	k.waiting.Store(true)
	defer k.waiting.Store(false)
	return k.editor.read(request)
}
