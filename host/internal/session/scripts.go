package session

import (
	"context"
	"strings"

	"rulehost/host/internal/command"
	"rulehost/host/internal/engine"
	"rulehost/host/internal/sandbox"
	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
)

func luaCommand(r *Request, arguments string) error {
	if arguments == "" {
		return command.ErrUsage
	}
	r.Seat.secretCode = r.secret
	return continueLua(r, arguments)
}

// maxSource is the limit on a Lua file, which typed code keeps to as well.
const maxSource = 1 << 20

// continueLua adds a line to the code being typed, and runs it once it is whole. A command in its place drops it.
func continueLua(r *Request, line string) error {
	if word, _ := command.Head(line); r.Seat.code != nil && strings.HasPrefix(word, "/") && findCommand(word[1:]) != nil {
		r.Seat.code = nil
		r.Say(text.T("The unfinished Lua was dropped.", "Le Lua inachevé est abandonné."))
		r.line = strings.TrimSpace(line)
		return r.interpret(r.line)
	}
	r.Seat.code = append(r.Seat.code, line)
	code := strings.Join(r.Seat.code, "\n")
	if len(code) <= maxSource && sandbox.Incomplete(code) {
		r.reply.More = true
		return nil
	}
	r.Seat.code, r.line, r.secret = nil, "/lua "+code, r.secret || r.Seat.secretCode
	return playStep(r, engine.Step{Op: engine.OpLua, Text: code})
}

func runFileCommand(r *Request, arguments string) error {
	path := command.Unquote(arguments)
	if path == "" {
		return command.ErrUsage
	}
	code, err := r.readFile(path, maxSource)
	if err != nil {
		return err
	}
	if strings.HasSuffix(strings.ToLower(path), ".play") {
		return runLines(r, path, code)
	}
	return playStep(r, engine.Step{Op: engine.OpLua, Name: path, Text: code})
}

// runLines plays a file of commands as if they were typed, up to the first that is refused when that was not expected.
func runLines(r *Request, path, script string) error {
	if r.inFile {
		return text.T("A file of commands cannot /run another.", "Un fichier de commandes ne peut pas en exécuter un autre.")
	}
	r.inFile = true
	lines := strings.Split(script, "\n")
	for number, line := range lines {
		word, _ := command.Head(line)
		var err error
		switch {
		case r.Seat.code != nil:
			err = continueLua(r, line)
		case word == "" || word[0] == '#' || word == "/expect":
		default:
			r.line = strings.TrimSpace(line)
			if err = r.interpret(r.line); r.reply.Study != nil {
				r.reply = r.reply.With(r.reply.Study.Run(context.Background(), r.Session.Game))
				if r.reply.Err != nil {
					err, r.reply.Err = r.reply.Err, nil
				}
			}
		}
		if err != nil && !expectsRefusal(lines[number+1:]) {
			r.write(state.Warning, text.T("%s:%d: stopped here: %s", "%s:%d : arrêt ici : %s").F(path, number+1, r.failure(err)))
			break
		}
	}
	r.Seat.code, r.reply.More = nil, false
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
