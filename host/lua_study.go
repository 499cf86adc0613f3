package host

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"rulehost/host/internal/command"
	"rulehost/host/internal/report"
	"rulehost/host/internal/sandbox"
	"rulehost/host/internal/source"
	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
)

// LuaStudy is a Lua file that runs in the sandbox, and may call lab.sim, lab.tune, lab.rate and lab.odds.
type LuaStudy struct {
	// Config is what those calls start from. Its Seed is 1 by default, for them and for math.random.
	Config
	Path string
	// Out, if set, gets each line as it is printed.
	Out io.Writer
	// Workers and Progress are as in a Simulation.
	Workers  int
	Progress func(begun, all int)
}

// Journal is what a study printed, and the reports that it asked for.
type Journal struct {
	Output []string

	whole *report.Journal
}

// Write lays the journal out as "text", "json" or "html".
func (j *Journal) Write(out io.Writer, format string) error { return write(out, j.whole, format) }

// RunLua is RunStudy, for what the file prints alone.
func RunLua(config Config, path string, out io.Writer) error {
	_, err := RunStudy(context.Background(), LuaStudy{Config: config, Path: path, Out: out})
	return err
}

// RunStudy runs a Lua file. If ctx ends, the call under way returns what is done, and the study stops at the next one.
func RunStudy(ctx context.Context, study LuaStudy) (*Journal, error) {
	lang, _ := language(study.Lang)
	journal := &report.Journal{Lang: lang, Name: study.Path}
	if err := study.run(ctx, journal); err != nil {
		return nil, localise(err, lang)
	}
	return &Journal{journal.Output, journal}, nil
}

func (s LuaStudy) run(ctx context.Context, journal *report.Journal) error {
	files := s.storage()
	code, err := source.ReadText(files, files.Expand(s.Path), largestLua)
	if err != nil {
		return err
	}
	chunk, err := sandbox.Compile(s.Path, code)
	if err != nil {
		return err
	}
	var chance state.World
	s.Seed = cmp.Or(s.Seed, "1")
	if chance.Table.Seed, err = command.Seed(s.Seed); err != nil {
		return err
	}
	vm := sandbox.New(sandbox.Options{Print: s.printer(journal), Random: func(n int) int { return chance.Random("", n) }})
	calls := &labCalls{ctx: ctx, study: s, vm: vm, journal: journal}
	main := vm.NewEnv(map[string]lua.LValue{"lab": calls.table()}).Load(chunk)
	err = vm.Protect(func() {
		vm.L.Push(main)
		vm.L.Call(0, 0)
	})
	if calls.stopped {
		return nil
	}
	return err
}

// printer keeps no more in the journal than a person could read.
func (s LuaStudy) printer(journal *report.Journal) func(line string) {
	const mostKept = 8 << 20
	kept := 0
	return func(line string) {
		columns := strings.Split(line, "\t")
		for i := range columns {
			columns[i] = text.Safe(columns[i])
		}
		line = strings.Join(columns, "\t")
		if kept += len(line) + 1; kept <= mostKept {
			journal.Output = append(journal.Output, line)
		}
		if s.Out == nil {
			return
		}
		if _, err := fmt.Fprintln(s.Out, line); err != nil {
			sandbox.Abort(err)
		}
	}
}
