package sandbox

import (
	"math"
	"strconv"
	"strings"
	"unicode"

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

func (d directive) has(flag string) bool { return strings.Contains(d.flags, flag) }

// number follows C's printf, from which Go's differs over zero, prefixes and padding.
func (d directive) number(n float64) string {
	var prefix, digits string
	isFloat := strings.IndexByte("eEfgG", d.verb) >= 0
	zeros := d.has("0") && !d.has("-")
	switch {
	case math.IsNaN(n):
		prefix, digits, zeros = d.sign(false), "nan", false
	case math.IsInf(n, 0) || !isFloat && math.Abs(n) >= 1<<63:
		prefix, digits, zeros = d.sign(n < 0), number.Format(math.Abs(n)), false
	case isFloat:
		prefix, digits = d.sign(math.Signbit(n)), d.float(math.Abs(n))
	default:
		prefix, digits = d.integer(int64(n))
		zeros = zeros && d.precision < 0
	}
	if zeros {
		digits = withZeros(digits, d.width-len(prefix))
	}
	if unicode.IsUpper(rune(d.verb)) {
		return d.pad(strings.ToUpper(prefix + digits))
	}
	return d.pad(prefix + digits)
}

func withZeros(digits string, width int) string {
	return strings.Repeat("0", max(width-len(digits), 0)) + digits
}

func (d directive) sign(negative bool) string {
	switch {
	case negative:
		return "-"
	case d.has("+"):
		return "+"
	case d.has(" "):
		return " "
	}
	return ""
}

func (d directive) integer(n int64) (prefix, digits string) {
	base := 10
	switch d.verb {
	case 'd', 'i':
		prefix, n = d.sign(n < 0), max(n, -n)
	case 'o':
		base = 8
	case 'x', 'X':
		if base = 16; d.has("#") && n != 0 {
			prefix = "0x"
		}
	}
	if n != 0 || d.precision != 0 {
		digits = withZeros(strconv.FormatUint(uint64(n), base), d.precision)
	}
	if d.verb == 'o' && d.has("#") && !strings.HasPrefix(digits, "0") {
		digits = "0" + digits
	}
	return prefix, digits
}

func (d directive) float(n float64) string {
	style, precision := byte(unicode.ToLower(rune(d.verb))), d.precision
	if precision < 0 {
		precision = 6
	}
	if style == 'g' && d.has("#") { // it keeps its trailing zeros
		style, precision = 'e', max(precision, 1)-1
		_, power, _ := strings.Cut(strconv.FormatFloat(n, 'e', precision, 64), "e")
		if exponent, _ := strconv.Atoi(power); exponent >= -4 && exponent <= precision {
			style, precision = 'f', precision-exponent
		}
	}
	digits := strconv.FormatFloat(n, style, precision, 64)
	switch {
	case !d.has("#") || precision > 0:
		return digits
	case style == 'e':
		return strings.Replace(digits, "e", ".e", 1)
	}
	return digits + "."
}

// pad counts bytes, as C does.
func (d directive) pad(s string) string {
	spaces := strings.Repeat(" ", max(d.width-len(s), 0))
	if d.has("-") {
		return s + spaces
	}
	return spaces + s
}
