package dice

import (
	"errors"
	"os"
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
