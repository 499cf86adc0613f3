package repl

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"path/filepath"
	"runtime"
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
	// editor is nil on a terminal that cannot edit a line, where plain reads what it sends.
	editor  *liner.State
	plain   *lineReader
	history history
	// seat is the prompt of the seat whose lines the editor holds, and typed holds those of the others.
	seat  string
	typed map[string]string
	// waiting is set at the prompt; interrupted, once Ctrl-C was pressed during the command that is running.
	waiting, interrupted atomic.Bool
}

func playAtTerminal(config host.Config, streams Streams) error {
	var hints []string
	// Before the new game's own autosave becomes the latest. Without a game, the menu offers it.
	if config.Game != "" && config.Load == "" {
		if save, description := host.LastUnfinishedFor(config); save != "" {
			hints = append(hints, language(config.Lang).say("Unfinished: %s.\nTo resume: /load %s", "Partie en cours : %s.\nPour la reprendre : /load %s", description, save))
		}
	}
	config.Autosave = true
	t, opening, err := openTable(config)
	if err != nil {
		return err
	}
	defer t.close()
	return atTerminal(t, opening, streams, hints)
}

func atTerminal(t *table, opening host.Reply, streams Streams, hints []string) error {
	view := newView(streams.Out)
	view.live, view.seat = true, t.prompt()
	view.hints = append([]string{t.lang().say("Type a number or a name. /help explains, /undo takes back, Tab completes.",
		"Tapez un numéro ou un nom. /help explique, /undo annule, Tab complète.")}, hints...)
	ctx, stop := context.WithCancel(context.Background())
	keys := &terminal{table: t, view: view, out: streams.Out, plain: newLineReader(streams.In), seat: t.prompt(), typed: map[string]string{}}
	keys.begin = sync.OnceFunc(func() { go keys.follow(ctx, t.keys.(company)) })
	keys.screen.Lock()
	defer keys.screen.Unlock()
	defer stop()
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)
	defer close(signals)
	defer signal.Stop(signals)
	const leastColumns = 13 // below this, liner stops editing
	if streams.In == os.Stdin && streams.Out == os.Stdout && columnsOf(streams.Out) >= leastColumns &&
		(runtime.GOOS == "windows" || liner.TerminalSupported()) {
		keys.startEditor()
		defer keys.editor.Close()
	}
	keys.interrupt.Store(new(t.keys))
	go keys.watch(signals)
	return converse(t, opening, keys.read, func(reply host.Reply) error { return view.show(t, reply) })
}

func (k *terminal) startEditor() {
	k.editor = liner.NewLiner()
	k.editor.SetCtrlCAborts(true)
	k.editor.SetMultiLineMode(true)
	k.editor.SetBeep(false)
	k.editor.SetWordCompleter(k.complete)
	if home := host.HomeFor(k.table.config); home != "" && k.table.session != nil {
		k.history = history(filepath.Join(home, "history"))
	}
	for _, line := range k.history.load() {
		k.editor.AppendHistory(line)
	}
}

// watch restores the terminal before a signal ends the program. One Ctrl-C too late for its line ends nothing.
func (k *terminal) watch(signals <-chan os.Signal) {
	for received := range signals {
		if received == os.Interrupt {
			if waiting := k.waiting.Load(); waiting && k.editor == nil {
				fmt.Fprint(k.out, "\n> ")
				continue
			} else if !waiting && !k.interrupted.Swap(true) {
				(*k.interrupt.Load()).Interrupt()
				continue
			}
		}
		if k.editor != nil {
			k.editor.Close()
		}
		fmt.Fprintln(k.out)
		const killedBySignal = 128
		os.Exit(killedBySignal + int(received.(syscall.Signal)))
	}
}

func (k *terminal) read() (string, error) {
	for {
		line, err := k.ask()
		switch {
		case errors.Is(err, liner.ErrPromptAborted) && k.table.last.More:
			k.table.dropLua()
		case errors.Is(err, liner.ErrPromptAborted):
		case err != nil:
			fmt.Fprintln(k.out)
			return "", err
		default:
			if k.editor != nil && strings.TrimSpace(line) != "" {
				k.remember(line)
			}
			return line, nil
		}
	}
}

func (k *terminal) remember(line string) {
	k.editor.AppendHistory(line)
	if k.table.keys.Who().role == "owner" {
		k.history.add(line)
	}
}

// followSeat gives each seat the lines that were typed in it, since ↑ would show the GM's secrets to a player.
func (k *terminal) followSeat() {
	seat := k.table.prompt()
	if k.table.last.More || seat == k.seat {
		return
	}
	var typed strings.Builder
	_, _ = k.editor.WriteHistory(&typed) // a Builder never fails
	k.typed[k.seat], k.seat = typed.String(), seat
	k.editor.ClearHistory()
	_, _ = k.editor.ReadHistory(strings.NewReader(k.typed[seat])) // at worst, fewer lines come back
}

func (k *terminal) ask() (string, error) {
	if k.editor != nil {
		k.followSeat()
		// liner shows its prompt before it takes Ctrl-C over; a quick one would be a signal.
		signalKeys(false)
		defer signalKeys(true)
	}
	if _, shared := k.table.keys.(company); shared {
		if k.begin(); k.editor != nil {
			k.editor.SetMultiLineMode(false) // one row is all that can be taken back to write above it
		}
	}
	prompt := k.table.prompt()
	k.interrupt.Store(new(k.table.keys))
	if k.editor == nil {
		fmt.Fprint(k.out, prompt)
	}
	k.screen.Unlock()
	defer k.screen.Lock()
	k.interrupted.Store(false)
	k.waiting.Store(true)
	defer k.waiting.Store(false)
	if k.editor != nil {
		return k.editor.Prompt(prompt)
	}
	return k.plain.read()
}

func (k *terminal) complete(line string, cursor int) (head string, completions []string, tail string) {
	runes := []rune(line)
	before, tail := string(runes[:cursor]), string(runes[cursor:])
	head, completions = k.table.complete(before)
	if len(completions) == 1 && tail == "" && strings.TrimRight(completions[0], ` =.,:/\`) == completions[0] {
		return head, []string{completions[0] + " "}, tail
	}
	// To list completions, liner first cuts the word down to what they share, which may be less than was typed.
	k.editor.SetTabCompletionStyle(liner.TabPrints)
	if len(completions) > 1 {
		first := []rune(completions[0])
		shared := string(first[:min(len(first), max(0, cursor-len([]rune(head))))])
		if slices.ContainsFunc(completions, func(c string) bool { return !strings.HasPrefix(c, shared) }) {
			k.editor.SetTabCompletionStyle(liner.TabCircular)
		}
	}
	return head, completions, tail
}
