package sandbox

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"rulehost/host/internal/sandbox/number"
)

// directive is one `%…` of string.format.
type directive struct {
	flags            string
	width, precision int // the precision is -1 when not given
	verb             byte
}

func (vm *VM) format(l *lua.LState) int {
	const costOfADirective = 8
	var out strings.Builder
	rest := vm.stringArgument(1)
	for rank := 2; ; {
		plain, after, found := strings.Cut(rest, "%")
		if vm.write(&out, plain); !found {
			return give(l, vm.newString(out.String()))
		}
		if rest, found = strings.CutPrefix(after, "%"); found {
			vm.write(&out, "%")
			continue
		}
		var d directive
		d, rest = vm.readDirective(after)
		vm.Charge(costOfADirective)
		vm.write(&out, vm.formatArgument(d, rank))
		rank++
	}
}

func (vm *VM) readDirective(s string) (d directive, rest string) {
	const mostFlags, mostDigits = 5, 2
	take := func(set string, most int) string {
		taken := s[:len(s)-len(strings.TrimLeft(s, set))]
		if s = s[len(taken):]; len(taken) > most {
			vm.fail("invalid format (width or precision too long): the most is 99")
		}
		return taken
	}
	d.flags, d.precision = take("-+ #0", mostFlags), -1
	d.width, _ = strconv.Atoi("0" + take("0123456789", mostDigits))
	if take(".", 1) != "" {
		d.precision, _ = strconv.Atoi("0" + take("0123456789", mostDigits))
	}
	if s == "" || strings.IndexByte("cdiouxXeEfgGqs", s[0]) < 0 {
		vm.fail("invalid option '%%%.1s' to 'format': use %%s for text, %%d for a whole number or %%%% for a percent sign", s)
	}
	d.verb = s[0]
	return d, s[1:]
}

var quoteEscapes = strings.NewReplacer(`"`, `\"`, `\`, `\\`, "\n", "\\\n", "\r", `\r`, "\x00", `\000`)

func (vm *VM) formatArgument(d directive, rank int) string {
	switch d.verb {
	case 's':
		if vm.L.Get(rank) == lua.LNil {
			vm.wrongArgument(rank, "string")
		}
		s := ToString(vm.L, vm.L.Get(rank))
		if d.precision >= 0 {
			s = s[:min(d.precision, len(s))]
		}
		return d.pad(s)
	case 'q':
		s := vm.stringArgument(rank)
		vm.Charge(len(s) / bytesScanned)
		return `"` + quoteEscapes.Replace(s) + `"`
	case 'c':
		return d.pad(string([]byte{byte(vm.intArgument(rank))}))
	}
	return d.number(vm.numberArgument(rank))
}

func (d directive) number(n float64) string {
	isFloat := strings.IndexByte("eEfgG", d.verb) >= 0
	if math.IsInf(n, 0) || math.IsNaN(n) || !isFloat && math.Abs(n) >= 1<<63 {
		return d.pad(number.Format(n))
	}
	var value any = n
	switch {
	case isFloat && d.precision < 0:
		d.precision = 6
	case isFloat:
	case d.verb == 'd' || d.verb == 'i':
		d.verb, value = 'd', int64(n)
	default:
		if value = uint64(int64(n)); d.verb == 'u' {
			d.verb = 'd'
		}
		d.flags = strings.NewReplacer("+", "", " ", "").Replace(d.flags)
	}
	spec := "%" + d.flags
	if d.width > 0 {
		spec += strconv.Itoa(d.width)
	}
	if d.precision >= 0 {
		spec += "." + strconv.Itoa(d.precision)
	}
	return fmt.Sprintf(spec+string(d.verb), value)
}

// pad counts bytes, as C does.
func (d directive) pad(s string) string {
	spaces := strings.Repeat(" ", max(d.width-len(s), 0))
	if strings.Contains(d.flags, "-") {
		return s + spaces
	}
	return spaces + s
}
