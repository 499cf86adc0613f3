package dice

import (
	"encoding/json"
	"errors"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
)

var errNoMoreDice = errors.New("no more dice")

// queue is a Source of fixed faces.
type queue []int

func (q *queue) next(Die) (int, error) {
	if len(*q) == 0 {
		return 0, errNoMoreDice
	}
	face := (*q)[0]
	*q = (*q)[1:]
	return face, nil
}

func mustParse(t testing.TB, expression string) *Expr {
	t.Helper()
	e, err := Parse(expression)
	if err != nil {
		t.Fatal(err)
	}
	return e
}

// rollWith rolls with faces such as "2,5,7", and fails the test if some are left over.
func rollWith(t *testing.T, expression, faces string) (Result, error) {
	t.Helper()
	var q queue
	for field := range strings.FieldsSeq(strings.ReplaceAll(faces, ",", " ")) {
		face, err := strconv.Atoi(field)
		if err != nil {
			t.Fatal(err)
		}
		q = append(q, face)
	}
	e, err := Parse(expression)
	if err != nil {
		return Result{}, err
	}
	result, err := e.Roll(q.next)
	if len(q) > 0 {
		t.Errorf("%s left %v unrolled", expression, q)
	}
	return result, err
}

func readRows(t testing.TB) (rows [][]string) {
	t.Helper()
	table, err := os.ReadFile("testdata/dice.tsv")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(table)) {
		if !strings.HasPrefix(line, "#") {
			rows = append(rows, strings.Split(strings.TrimSpace(line), "\t"))
		}
	}
	return rows
}

func TestNotationTable(t *testing.T) {
	for _, row := range readRows(t) {
		result, err := rollWith(t, row[0], row[1])
		got := strconv.Itoa(result.Total)
		if _, refused := errors.AsType[*Error](err); refused {
			got = "error"
		} else if err != nil {
			got = err.Error()
		}
		if got != row[2] {
			t.Errorf("%s with %s = %s (%v), want %s", row[0], row[1], got, err, row[2])
		}
	}
}

func TestDetail(t *testing.T) {
	for _, c := range [][3]string{
		{"4d6kh3+1", "1,4,5,6", "4d6kh3 [~1~, 4, 5, 6] + 1 = 16"},
		{"2d6!", "6,2,6,1", "2d6! [6!, 6!, 1, 2] = 15"},
		{"2d6rr1", "1,1,1,4,5", "2d6rr1 [~1~, ~1~, 4, ~1~, 5] = 9"},
		{"1d6rr1rr2", "2,1,2,5", "1d6rr1rr2 [~2~, ~1~, ~2~, 5] = 5"},
		{"2d6!ph1", "6,2,3", "2d6!ph1 [~6!~, 3, 2] = 5"},
		{"1d6!!=5", "1,5", "1d6!!=5 [1!, 5] = 6"},
		{"1d6!!==5", "5,1", "1d6!!==5 [5!+1] = 6"},
		{"1d6!!p", "6,6,3", "1d6!!p [6!+6!+3→13] = 13"},
		{"3d6sdl1", "5,1,3", "3d6sdl1 [~1~, 3, 5] = 8"},
		{"3d6kh2sd", "3,1,5", "3d6kh2sd [5, 3, ~1~] = 8"},
		{"round(-5/2) + round(5/2) + FLOOR(1/3*3)", "", "round(-5 / 2) + round(5 / 2) + floor(1 / 3 * 3) = 2"},
		{"abs(-7/2) + -7 % 3", "", "abs(-7 / 2) + -7 % 3 = 6"},
		{"d%%10", "42", "d% [42] % 10 = 2"},
		{"[[/r 1d2]]d(1d4+2)kh[x]", "2,1,3,1", "[[1d2 [2]]]d(1d4 [1] + 2)kh[x] [3, ~1~] = 3"},
		{"{{d4, 3}kl, d6}cs>2", "4,1", "{{~d4 [4]~, 3}kl*, d6 [1]}cs>2 = 1"},
		{"1d6—1", "4", "1d6 [4] - 1 = 3"},
		{"2d6 damage", "1,2", "2d6 [1, 2] # damage = 3"},
		{"d20+5 dégâts de feu", "1", "d20 [1] + 5 # dégâts de feu = 6"},
		{"d20 se cacher", "20", "d20 [20] # se cacher = 20"},
		{"2d20 kh for a level 2 spell", "1,2", "2d20 kh [~1~, 2] # for a level 2 spell = 2"},
		{"2d6!kh2", "6,2,3", "2d6!kh2 [6!, 3, ~2~] = 9"},
		{"2d6kh1!", "6,6,3", "2d6kh1! [~6~, 6!, 3] = 9"},
		{"2d6mi3ro3", "1,4,2", "2d6mi3ro3 [~1→3~, 2, 4] = 6"},
		{"3d10dh1cs>7", "8,3,9", "3d10dh1cs>7 [8*, 3, ~9~] = 1"},
		{"2 d 6 kh 1", "2,3", "2 d 6 kh 1 [~2~, 3] = 3"},
		{"4dFro-1", "-1,0,1,1,-1", "4dFro-1 [~-1~, -1, 0, 1, 1] = 1"},
		{"W[2W8]", "3,7", "W[2W8] [3, ~7~] = 3"},
		{"-1d7/2", "7", "-1d7 [7] / 2 = -4"},
		{"7/-2--1", "", "7 / -2 - -1 = -3"},
		{"2+3*4-6/2/3", "", "2 + 3 * 4 - 6 / 2 / 3 = 13"},
		{"(d4 [é]+1[x])[y]×2 #z", "2", "(d4[é] [2] + 1[x])[y] * 2 #z = 6"},
		{"1d6!=6", "6", "1d6 [6] != 6 = 0"},
		{"1d6!==5", "5,1", "1d6!==5 [5!, 1] = 6"},
		{"1d6!>4", "5,1", "1d6!>4 [5!, 1] = 6"},
		{"1d6! >4", "5", "1d6! [5] > 4 = 1"},
		{"1d6!-1", "6,1", "1d6! [6!, 1] - 1 = 6"},
		{"2d6kh9+2d6dl9", "1,2,3,4", "2d6kh9 [1, 2] + 2d6dl9 [~3~, ~4~] = 3"},
		{"\t1\u00a0+\n1 # \x1b[2J", "", "1 + 1 # \ufffd[2J = 2"},
	} {
		if result, err := rollWith(t, c[0], c[1]); err != nil || result.String() != c[2] {
			t.Errorf("%q = %q, %v; want %q", c[0], result, err, c[2])
		}
	}
}

func TestResultAsJSON(t *testing.T) {
	result, err := rollWith(t, " 2d20kl ", "17,4")
	if err != nil {
		t.Fatal(err)
	}
	got, err := json.Marshal(result)
	want := `{"expression":"2d20kl","total":4,"dice":[{"faces":20,"value":17,"dropped":true},` +
		`{"faces":20,"value":4,"dropped":false}],"detail":"2d20kl [~17~, 4]"}`
	if err != nil || string(got) != want {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestSourceErrorIsUnchanged(t *testing.T) {
	for _, expression := range []string{"2d6", "1+2d6kh", "1d6!", "1d6ro6"} {
		e := mustParse(t, expression)
		_, rollErr := e.Roll((&queue{6}).next)
		_, totalErr := e.Total((&queue{6}).next)
		if any(rollErr) != any(errNoMoreDice) || any(totalErr) != any(errNoMoreDice) {
			t.Errorf("%s: %v, %v", expression, rollErr, totalErr)
		}
	}
}

func TestDiceLimitCountsEveryDie(t *testing.T) {
	for expression, allowed := range map[string]bool{
		"10000d6": true, "5000d6ro6": true, "5000d6ro6+d6": false, "d6!": false, "d6rr6": false,
	} {
		rolled := 0
		_, err := mustParse(t, expression).Total(func(Die) (int, error) { rolled++; return 6, nil })
		if rolled != maxDice || (err == nil) != allowed {
			t.Errorf("%s rolled %d dice: %v", expression, rolled, err)
		}
	}
}

func TestPlainTotalDoesNotAllocate(t *testing.T) {
	e := mustParse(t, "3d6+2")
	allocations := testing.AllocsPerRun(10, func() {
		face := 4
		if total, _ := e.Total(func(Die) (int, error) { return face, nil }); total != 14 {
			t.Errorf("total is %d", total)
		}
	})
	if allocations > 0 {
		t.Errorf("%v allocations", allocations)
	}
}

func TestHighest(t *testing.T) {
	const unknown = -99
	for expression, want := range map[string]int{
		"2d6+1": 13, "1d6-1d4": 5, "4d6kh3": 18, "1d6rr>4": 4, "5d10cs>10": 0, "1d6rr3cs3": 0,
		"4dF*4dF": 16, "2d6>12": 0, "1d6ma4!": 4, "1d6!": unknown, "6/1dF": unknown, "2d6==7": unknown,
	} {
		got, bounded := mustParse(t, expression).Highest()
		if bounded != (want != unknown) || bounded && got != want {
			t.Errorf("%s: %d, %v; want %d", expression, got, bounded, want)
		}
	}
}

func BenchmarkTotal(b *testing.B) {
	for _, expression := range []string{"2d6+1", "4d6kh3", "3d6!"} {
		b.Run(expression, func(b *testing.B) {
			e, source := mustParse(b, expression), newSampler().face
			b.ReportAllocs()
			for b.Loop() {
				if _, err := e.Total(source); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func TestEveryFaceRolledIsListed(t *testing.T) {
	result, err := rollWith(t, "{1d6!!, 1d4}kh1", "6,2,3")
	if want := []Rolled{{6, 6, false}, {6, 2, false}, {4, 3, true}}; err != nil || !slices.Equal(result.Dice, want) {
		t.Errorf("got %v, %v", result.Dice, err)
	}
}

func TestAChangedDieIsWeighedAgainInItsSet(t *testing.T) {
	faces := queue{2, 5, 1, 3}
	hand, err := mustParse(t, "{(1d2)d6, 1d8}kh1").Throw(faces.next)
	if err != nil {
		t.Fatal(err)
	}
	hand.Set(3, 8)
	if result, err := hand.Result(); err != nil || result.String() != "{~(1d2 [2])d6 [5, 1]~, 1d8 [3→8]}kh1 = 8" {
		t.Errorf("got %v, %v", result, err)
	}
}

func TestAPoolComparedWithAFaceGetsANote(t *testing.T) {
	for expression, advice := range map[string]string{
		"6d10>=8": "6d10cs>=8", "8 < 6d10": "6d10cs>8", "(6d10ro1 = 10) + 1": "6d10ro1cs==10", "(1d4)d6>4": "(1d4)d6cs>4",
		"2d6>=7": "", "1d20>=15": "", "2d20kh>=15": "", "6d10cs>=8 >= 2": "", "2d6+1>=5": "", "2d6>1d6": "",
	} {
		for _, lang := range []string{"en", "fr"} {
			if note := mustParse(t, expression).Note(lang); (note == "") != (advice == "") || !strings.Contains(note, advice) {
				t.Errorf("%s: %q", expression, note)
			}
		}
	}
}
