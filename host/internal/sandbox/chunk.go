package sandbox

import (
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"rulehost/host/internal/sandbox/bytecode"
	"rulehost/host/internal/sandbox/syntax"
	"rulehost/host/internal/text"
)

const maxSource = 1 << 20

// Chunk is a compiled file. It never changes, so VMs and goroutines can share it.
type Chunk struct {
	name, source string
	main         *lua.FunctionProto
	// keys gives, in order, the lines where each name is a key of a table constructor.
	keys map[string][]int
}

// Compile takes UTF-8 source with LF line ends. Its error is always Errors.
func Compile(name, source string) (chunk *Chunk, err error) {
	if err := Usable(); err != nil {
		return nil, Errors{{File: name, Line: 1, Message: err.Error()}}
	}
	if len(source) > maxSource {
		return nil, whole(name, text.Fault("a Lua file can hold 1 MiB at most: split it into several"))
	}
	// Files are compiled on goroutines of their own, where nothing else would catch a bug of ours.
	defer func() {
		if cause := recover(); cause != nil {
			chunk, err = nil, whole(name, text.Fault("the host failed while compiling this, which is a bug to report (%v)").F(cause))
		}
	}()
	syntax.Lend(source, func(file *syntax.File) { chunk, err = generate(name, source, file) })
	return chunk, err
}

// CountTokens is how many words and signs a source holds, which is what compiling it costs.
func CountTokens(source string) int { return syntax.CountTokens(source) }

// whole is a fault of a file as a whole.
func whole(name string, message text.Text) Errors {
	return Errors{(&Error{File: name, Line: 1}).Say(message)}
}

func generate(name, source string, file *syntax.File) (*Chunk, error) {
	c := &Chunk{name: name, source: source, keys: map[string][]int{}}
	for _, key := range file.Keys {
		c.keys[key.Name] = append(c.keys[key.Name], key.Line)
	}
	if len(file.Faults) == 0 {
		var fault *syntax.Fault
		if c.main, fault = bytecode.Generate(name, file.Main, c); fault == nil {
			return c, nil
		}
		file.Faults = append(file.Faults, *fault)
	}
	var faults Errors
	for _, fault := range file.Faults {
		faults = append(faults, c.Fault(fault.Line, "").Say(fault.Message))
	}
	return nil, faults
}

// Incomplete says whether more lines could make the source a chunk or an expression, which it is not yet.
func Incomplete(source string) bool {
	if len(source) > maxSource {
		return false
	}
	statements, expression := syntax.Parse(source), syntax.Parse("return "+source)
	return len(statements.Faults) > 0 && len(expression.Faults) > 0 && (statements.CutShort || expression.CutShort)
}

// KeyLine is the line of the first table-constructor key of that name at or after line from, or else from.
func (c *Chunk) KeyLine(from int, key string) int {
	lines := c.keys[key]
	if i, _ := slices.BinarySearch(lines, from); i < len(lines) {
		return lines[i]
	}
	return from
}

// Fault makes an error that points at a line of the chunk.
func (c *Chunk) Fault(line int, message string) *Error {
	e := &Error{File: c.name, Line: line, Message: message}
	for source := range strings.Lines(c.source) {
		if line--; line == 0 {
			e.Source = strings.TrimSuffix(source, "\n")
			break
		}
	}
	return e
}
