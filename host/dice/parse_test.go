package dice

import (
	"errors"
	"strings"
	"testing"
)

func TestFaultsNameTheirPlace(t *testing.T) {
	for _, c := range []struct {
		expression, faces string
		column            int
		what              *message
	}{
		{"", "", 1, wantOperand},
		{"2d6+", "", 5, wantOperand},
		{"3Z8", "", 2, strayText},
		{"2d", "", 3, wantFaces},
		{"2d6 3", "", 5, wantOperator},
		{"2(1d6)", "", 2, wantOperator},
		{"1d6*1.5", "", 6, notWhole},
		{"1+(2d6", "", 3, unclosed},
		{"2d6[fire", "", 4, unclosed},
		{"b[2d6", "", 1, unclosed},
		{"2d6)", "", 4, unopened},
		{"b[2d6+1]", "", 6, wantOnePool},
		{"1<d6<4", "", 5, twoComparisons},
		{"1d6r1", "", 4, bareR},
		{"1d6x", "", 4, bareX},
		{"2 x 3", "", 3, bareX},
		{"1d6!!!", "", 6, extraExplosion},
		{"1d2rr1rr2", "", 7, neverEnds},
		{"3d1!!", "", 4, neverEnds},
		{"1d6 % 0", "", 5, divisionByZero},
		{"floor(1/(1d2/2 - 0.5))", "1", 8, divisionByZero},
		{"floor(1d6, 2)", "", 1, wantOneArgument},
		{"1 + flor(1d6/2)", "", 5, noSuchFunction},
		{"max(2d6)", "", 1, wantTwoArguments},
		{"max(1, 2", "", 4, unclosed},
		{"[[1d6]", "", 1, unclosed},
		{"{1d6, 2", "", 1, unclosed},
		{"{4d6+3d8}kh1", "", 1, loneItem},
		{"{1d6, 1d8}!", "", 11, notForSets},
		{"floor((1d4/2)d6)", "", 7, wantWhole},
		{"ceil({1d4/2, 1}kh)", "", 6, wantWhole},
		{"(1d4-2)d6", "1", 1, negativeCount},
		{"(1d4*9999)d6", "2", 1, tooManyDice},
		{"1d(1d4-1)", "1", 1, badFaces},
		{"1d(1d4)!", "1", 1, mayNeverEnd},
		{"{9223372036854775807, 1}", "", 1, overflow},
		{"1d20 with advantage", "", 6, strayText},
		{"1d6 plus strength", "", 7, strayText},
		{"2d6 fire + 1d6 cold", "", 5, strayText},
		{"1d20 for luck +2", "", 6, strayText},
		{"4d6 kj3", "", 6, strayText},
		{"2d20 hk", "", 6, strayText},
		{"2 handed", "", 3, strayText},
		{"4d6d", "", 5, wantDropCount},
		{"4d6mi", "", 6, wantBound},
		{"4d6mi1000001", "", 6, badBound},
		{"4d6cs", "", 6, wantTarget},
		{"4d6ro", "", 6, wantRerollTest},
		{"1d6!>d8", "", 6, wantExplosionTest},
		{"4d6cs6kh1", "", 7, afterCount},
		{"1d6rr<7", "", 4, neverEnds},
		{"1d6e>=1", "", 4, neverEnds},
		{"1d6rr!=9", "", 4, neverEnds},
		{"1d1000001", "", 3, badFaces},
		{"5000d6 + 5001d6", "", 10, tooManyDice},
		{"1d6/(2-2)", "", 4, divisionByZero},
		{"6/(1d2-1)", "1", 2, divisionByZero},
		{"99999999999999999999", "", 1, overflow},
		{"2147483647*2147483647*1d6", "6", 22, overflow},
		{"9223372036854775807+1", "", 20, overflow},
		{"-9223372036854775807-1", "", 21, overflow},
		{"1 − dF", "2", 5, noSuchFace},
		{strings.Repeat("(", 1001), "", 1001, tooLong},
		{strings.Repeat("(", 1000), "", 1001, wantOperand},
	} {
		_, err := rollWith(t, c.expression, c.faces)
		fault, ok := errors.AsType[*Error](err)
		if !ok || fault.Column != c.column || fault.what != c.what {
			t.Errorf("%q: %v; want column %d: %s", c.expression, err, c.column, c.what.en)
			continue
		}
		en, fr := fault.In("en"), fault.In("fr")
		if en == fr || strings.Contains(en+fr, "%!") {
			t.Errorf("%q is badly worded:\n%s\n%s", c.expression, en, fr)
		}
	}
}

func TestErrorShowsACaret(t *testing.T) {
	for expression, want := range map[string]string{
		"1d6[火] + ?":                    "\n  1d6[火] + ?\n            ^",
		strings.Repeat("1+", 100) + "?": "\n  …" + strings.Repeat("1+", 18) + "?\n" + strings.Repeat(" ", 39) + "^",
	} {
		if _, err := Parse(expression); err == nil || !strings.HasSuffix(err.Error(), want) {
			t.Errorf("got %v\nwant%s", err, want)
		}
	}
}

func TestDeepestNesting(t *testing.T) {
	expression := strings.Repeat("(", 499) + "d6" + strings.Repeat(")", 499)
	if result, err := rollWith(t, expression, "5"); err != nil || result.Total != 5 {
		t.Errorf("got %d, %v", result.Total, err)
	}
}

func FuzzParse(f *testing.F) {
	for _, row := range readRows(f) {
		f.Add(row[0])
	}
	f.Add("w[4dF!>0ro-1dh]*(3d4mi2ph1e4kl2cs!=2)/-d% != 1")
	f.Add("/r round({(1d3)d(1d4+1)!!p, max(d4, 2)}kh/1.5) % 3 for luck")
	f.Fuzz(func(t *testing.T, expression string) {
		e, err := Parse(expression)
		if err != nil {
			fault, ok := errors.AsType[*Error](err)
			if !ok || fault.Column < 1 || fault.Column > len([]rune(fault.Expression))+1 ||
				strings.ContainsRune(fault.In("fr"), '\x1b') {
				t.Fatalf("bad error: %q", err)
			}
			return
		}
		result, rollErr := e.Roll(newSampler().face)
		total, totalErr := mustParse(t, e.String()).Total(newSampler().face)
		if total != result.Total || (rollErr == nil) != (totalErr == nil) {
			t.Fatalf("Roll gives %d, %v; Total gives %d, %v", result.Total, rollErr, total, totalErr)
		}
		if highest, bounded := e.Highest(); rollErr == nil && bounded && total > highest {
			t.Fatalf("rolled %d, over the highest, %d", total, highest)
		}
		small := calculator{floor: coarseFloor, budget: 1_000_000}
		if outcomes, err := small.calculate(e); err == nil {
			mass := 0.0
			for _, o := range outcomes {
				mass += o.P
			}
			if !near(mass, 1, 1e-10) {
				t.Fatalf("the odds add up to %v", mass)
			}
			checkFits(t, Chart("fr", summarize(e.text, outcomes, 0)), 1)
		}
	})
}
