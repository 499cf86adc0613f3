// Package number converts between numbers and text as Lua 5.1 does.
package number

import (
	"errors"
	"math"
	"strconv"
	"strings"
)

// Format is C's "%.14g", with one spelling of nan on every machine.
func Format(n float64) string {
	switch {
	case n != 0 && math.Abs(n) < 1e14 && n == math.Trunc(n):
		return strconv.FormatInt(int64(n), 10)
	case math.IsNaN(n):
		return "nan"
	case math.IsInf(n, 1):
		return "inf"
	case math.IsInf(n, -1):
		return "-inf"
	}
	return strconv.FormatFloat(n, 'g', 14, 64)
}

// Trim drops the ASCII white space that may surround a number.
func Trim(s string) string { return strings.Trim(s, " \t\n\v\f\r") }

// Parse reads a decimal or hexadecimal number. Leading zeros do not make it octal.
func Parse(s string) (float64, bool) {
	s = Trim(s)
	if strings.Contains(s, "_") {
		return 0, false
	}
	if strings.ContainsAny(s, "xX") && !strings.ContainsAny(s, "pP") {
		s += "p0"
	}
	n, err := strconv.ParseFloat(s, 64)
	return n, err == nil || errors.Is(err, strconv.ErrRange)
}
