package pack

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"rulehost/host/internal/binding"
	"rulehost/host/internal/engine"
	"rulehost/host/internal/rules"
	"rulehost/host/internal/sandbox"
	"rulehost/host/internal/text"
)

// Declarations are the constructors that exist in every game, besides those of kinds.
var Declarations = []string{"pack", "ruleset", "kind", "event", "action", "option", "bot", "derive"}

// loader runs the files of one game in one Lua state, and gathers all their faults.
type loader struct {
	lua     *binding.Binding
	sources *Sources
	rules   *rules.Rules
	faults  sandbox.Errors
	// stopped is true when the budget ran out, which leaves the rules unfinished.
	stopped bool

	shadows *shadows
	// kindWords are the globals that are, or were taken for, the constructors of kinds.
	kindWords map[string]bool
	// lendsLibrary is true once homebrew has required a file of the shared library.
	lendsLibrary bool

	chunks  map[string]*sandbox.Chunk
	shipped map[string]bool
	envs    map[*Pack]*sandbox.Env
	modules map[string]*module
	// roots are the tables that were declared, from which freezing starts.
	roots []lua.LValue
	// faulty marks the definitions that scripts are not run on, since their errors would only repeat a fault.
	faulty map[*draft]bool
	// later holds the checks that wait until all is built.
	later []func()
	// running is the pack whose file is being run, and declaredBy what each has declared.
	running    *Pack
	declaredBy map[*Pack]*declared

	drafts
}

// module is a file that has been run, or is running.
type module struct {
	result lua.LValue
	done   bool
}

func newLoader(b *binding.Binding) *loader {
	return &loader{lua: b, rules: rules.New(), shadows: &shadows{}, kindWords: map[string]bool{},
		chunks: map[string]*sandbox.Chunk{}, shipped: map[string]bool{},
		envs: map[*Pack]*sandbox.Env{}, modules: map[string]*module{}, faulty: map[*draft]bool{}, declaredBy: map[*Pack]*declared{},
		drafts: drafts{byName: map[name]*draft{}, removed: map[name]*draft{}, removedAt: map[name]site{}}}
}

// Load runs the packs in a new Lua state, and gives a game that is ready to start.
// Its error is sandbox.Errors, with every fault that could be found.
func (s *Sources) Load() (*engine.Game, error) {
	l := s.load()
	if len(l.faults) > 0 {
		return nil, l.sortedFaults()
	}
	return l.ready(), nil
}

func (l *loader) sortedFaults() sandbox.Errors {
	slices.SortStableFunc(l.faults, func(a, b *sandbox.Error) int {
		return cmp.Or(strings.Compare(a.File, b.File), a.Line-b.Line, strings.Compare(a.Message, b.Message))
	})
	return slices.CompactFunc(l.faults, func(a, b *sandbox.Error) bool { return a.Error() == b.Error() })
}

func (l *loader) fault(at site, format string, args ...any) {
	const mostFaults = 500
	l.mustGoOn(at)
	if len(l.faults) < mostFaults {
		l.faults = append(l.faults, at.fault().Say(text.Fault(format).F(args...).Safe()))
	}
}

// failed records an error from Protect, at a site if it has no place of its own.
func (l *loader) failed(at site, err error) bool {
	l.mustGoOn(at)
	for _, fault := range sandbox.Faults(err) {
		if fault.File == "" {
			l.fault(at, "%s", fault.Wording())
		} else {
			l.faults = append(l.faults, fault)
		}
	}
	return err != nil
}

var (
	declaresKind = regexp.MustCompile(`^\s*kind\s*\(?\s*["']([a-z_][a-z0-9_]*)["']`)
	// looksDeclared finds what is written like a definition, so that an unknown kind does not hide the rest of its file.
	looksDeclared = regexp.MustCompile(`^([A-Za-z_]\w*)\s*["'][^"']*["']\s*\{`)
)

// scan finds the kinds that a file declares and the constructors that it seems to call.
func scan(source string) (kinds, called []string) {
	for line := range strings.Lines(source) {
		if !strings.ContainsAny(line, `"'`) {
			continue
		}
		if strings.HasPrefix(strings.TrimLeft(line, " \t"), "kind") {
			if found := declaresKind.FindStringSubmatch(line); found != nil {
				kinds = append(kinds, found[1])
			}
		} else if line[0] > '-' {
			if found := looksDeclared.FindStringSubmatch(line); found != nil {
				called = append(called, found[1])
			}
		}
	}
	return kinds, called
}

func (l *loader) runFiles() {
	globals := map[string]lua.LValue{"game": l.lua.GameObject(), "patch": l.amender(l.patch), "remove": l.amender(nil)}
	// A kind's constructor exists from the start, so that the order of files does not matter.
	known := slices.Clone(Declarations)
	for _, id := range l.rules.KindIDs()[1:] {
		known = append(known, text.Unmarked(id))
	}
	var called []string
	packs := append([]*Pack{l.sources.library}, l.sources.Packs...)
	for _, p := range packs {
		l.faults = append(l.faults, p.faults...)
		for _, f := range p.files {
			l.chunks[f.Path], l.shipped[f.Path] = f.chunk, p.Shipped
			kinds, more := scan(f.Text)
			if known = append(known, kinds...); !p.Shipped {
				called = append(called, more...)
			}
		}
	}
	for _, word := range slices.Concat(called, known[len(Declarations):]) {
		l.kindWords[word] = globals[word] == nil && !slices.Contains(Declarations, word)
	}
	for _, word := range called {
		if !slices.Contains(reservedWords, word) {
			globals[word] = l.constructor(word, func(d *draft) { l.unknownKind(d.at, word, known) }, nil)
		}
	}
	for _, word := range known {
		if !slices.Contains(reservedWords, word) {
			globals[word] = l.constructor(word, l.define, nil)
		}
	}
	globals["pack"] = l.constructor("pack", func(*draft) {}, nil)
	for _, p := range packs {
		globals["require"] = l.lua.VM.L.NewFunction(func(state *lua.LState) int {
			state.Push(l.require(p, state.CheckString(1)))
			return 1
		})
		l.envs[p] = l.lua.VM.NewEnv(globals)
		for _, word := range l.shadows.globals[p] {
			l.envs[p].Set(word, lua.LNil)
		}
	}
	for _, p := range l.sources.Packs {
		for _, f := range p.files {
			if f.chunk != nil && l.modules[f.Path] == nil && (len(p.faults) == 0 || p.Tree.Manifest == nil || f.Path != p.Tree.Manifest.Path) {
				l.failed(site{f.chunk, f.Path, 1}, l.lua.VM.Protect(func() { l.run(p, f) }))
			}
		}
	}
}

// reservedWords cannot name a kind, since scripts need them as they are.
var reservedWords = []string{"game", "patch", "remove", "require", "string", "table", "math", "print", "type", "error", "assert",
	"pairs", "ipairs", "next", "select", "unpack", "tostring", "tonumber", "creature", "thing", "gm"}

func (l *loader) unknownKind(at site, word string, known []string) {
	hint := text.Suggest(word, known)
	if hint.Empty() {
		hint = text.Fault(" This game has: %s.").F(strings.Join(slices.Compact(slices.Clone(known[len(Declarations):])), ", "))
	}
	l.fault(at, "there is no kind %q in the game %s.%s", word, l.sources.Game, hint)
}

func (l *loader) run(p *Pack, f file) lua.LValue {
	m, state := &module{result: lua.LTrue}, l.lua.VM.L
	l.modules[f.Path] = m
	defer func(outer *Pack) { m.done, l.running = true, outer }(l.running)
	l.running = p
	state.Push(l.envs[p].Load(cmp.Or(l.shadows.chunks[f.chunk], f.chunk)))
	state.Call(0, 1)
	if result := state.Get(-1); result != lua.LNil {
		m.result = result
		l.roots = append(l.roots, result)
	}
	state.Pop(1)
	return m.result
}

// require runs a file of the pack or of what it requires, once.
func (l *loader) require(from *Pack, typed string) lua.LValue {
	wanted := strings.ToLower(strings.ReplaceAll(strings.TrimSuffix(text.Unmarked(typed), ".lua"), "/", "."))
	var names []string
	for i, p := range l.reach(from) {
		for _, f := range p.files {
			module := strings.ToLower(strings.ReplaceAll(f.Name[:len(f.Name)-len(".lua")], "/", "."))
			qualified := p.ID + "." + module
			if i > 0 {
				names = append(names, qualified)
			} else {
				names = append(names, module)
			}
			if i == 0 && module == wanted || qualified == wanted || p.Game != "" && p.IsGame && p.Game+"."+module == wanted {
				l.lendsLibrary = l.lendsLibrary || p == l.sources.library && !from.Shipped
				return l.required(p, f, typed)
			}
		}
	}
	l.lua.VM.Fail(text.Fault("require finds no file %q in this pack or in those that it requires.%s").F(text.Clip(typed), text.Suggest(wanted, names)))
	return lua.LNil
}

func (l *loader) required(p *Pack, f file, typed string) lua.LValue {
	switch m := l.modules[f.Path]; {
	case m != nil && m.done:
		return m.result
	case m != nil:
		l.lua.VM.Fail(text.Fault("%q is still loading: two files require each other").F(typed))
	case f.chunk == nil:
		l.lua.VM.Fail(text.Fault("%q cannot be required until its own errors are mended").F(typed))
	case !l.lua.Loading():
		l.lua.VM.Fail(text.Fault("%q was not loaded: put require at the top of the file").F(typed))
	}
	return l.run(p, f)
}

// reach lists a pack, the library, the game, and all that the pack requires.
func (l *loader) reach(from *Pack) []*Pack {
	packs := []*Pack{from, l.sources.library}
	for i := 0; i < len(packs); i++ {
		for _, p := range l.sources.Packs {
			needed := p.IsGame || slices.ContainsFunc(packs[i].Requires, func(id string) bool { return text.Key(id) == text.Key(p.ID) })
			if needed && !slices.Contains(packs, p) {
				packs = append(packs, p)
			}
		}
	}
	return packs
}

func (l *loader) here() site {
	file, line := l.lua.VM.Where()
	return site{l.chunks[file], file, line}
}

// constructor makes the function behind `word "id" { … }`. begun gets the draft as soon as it has an id; done, if any, runs once it has a body.
func (l *loader) constructor(word string, begun func(*draft), done func()) *lua.LFunction {
	return l.lua.VM.L.NewFunction(func(state *lua.LState) int {
		d := l.begin(word)
		begun(d)
		complete := func(body lua.LValue) {
			if l.fill(d, body); done != nil {
				done()
			}
		}
		if state.GetTop() > 1 {
			complete(state.Get(2))
			return 0
		}
		state.Push(state.NewFunction(func(state *lua.LState) int {
			complete(state.Get(1))
			return 0
		}))
		return 1
	})
}

func (l *loader) begin(word string) *draft {
	state := l.lua.VM.L
	if !l.lua.Loading() {
		l.lua.VM.Fail(text.Fault("%s \"…\" declares something, which is only possible while files load: move it out of this function").F(word))
	}
	id, ok := state.Get(1).(lua.LString)
	if !ok {
		l.lua.VM.Fail(text.Fault(`an id in quotes comes first, as in: %s "my_%s" { … }`).F(word, word))
	}
	l.lua.Charge(200)
	at := l.here()
	ours := l.shipped[at.file]
	return &draft{name: name{l.shadows.spell(name{"kind", word}, ours).id, string(id)}, at: at, ours: ours, shipped: ours}
}

// amender makes `patch` or, without a function, `remove`: any of its fields is a constructor for that kind.
func (l *loader) amender(patch func(*draft)) lua.LValue {
	state := l.lua.VM.L
	meta := state.CreateTable(0, 2)
	meta.RawSetString("__index", state.NewFunction(func(state *lua.LState) int {
		word := state.CheckString(2)
		if patch != nil {
			state.Push(l.constructor(word, patch, nil))
			return 1
		}
		state.Push(state.NewFunction(func(*lua.LState) int {
			l.remove(l.begin(word))
			return 0
		}))
		return 1
	}))
	meta.RawSetString("__call", state.NewFunction(func(state *lua.LState) int {
		l.lua.VM.Fail(text.Fault(`name the kind after a dot, as in: patch.KIND "id" { … } or remove.KIND "id"`))
		return 0
	}))
	return &lua.LUserData{Metatable: meta}
}
