// Package dice reads dice notation such as "4d6kh3 + 1", rolls it with the
// faces that its caller supplies, and works out its odds.
//
// The notation is described in docs/dice.md.
package dice

import "strconv"

const (
	maxLength = 1000
	maxDice   = 10_000
	maxFaces  = 1_000_000
)

// Die is a fair die with one face for each number from Min to Max.
type Die struct{ Min, Max int }

var fudge = Die{-1, 1}

// String names the die as the notation does: "d6", "dF".
func (d Die) String() string {
	switch {
	case d == fudge:
		return "dF"
	case d.Min == 1:
		return "d" + strconv.Itoa(d.Max)
	}
	return "d(" + strconv.Itoa(d.Min) + ".." + strconv.Itoa(d.Max) + ")"
}

func (d Die) faces() int { return d.Max - d.Min + 1 }

// Source gives the face that one die shows. Its error ends the roll and is
// returned unchanged.
type Source func(Die) (int, error)

// Expr is a parsed expression. It is immutable, and safe to share between
// goroutines.
type Expr struct {
	text    string
	comment string
	root    *node
	// extremes points to a function, since an Expr can be compared.
	extremes *func() (span, bool)
}

// String returns the expression as it was written, without outer spaces.
func (e *Expr) String() string { return e.text }

// Result is one roll of an expression.
type Result struct {
	Expression string `json:"expression"`
	Total      int    `json:"total"`
	// Dice holds every die rolled. A reroll or an explosion comes right after
	// the die that caused it.
	Dice []Rolled `json:"dice"`
	// Detail is the expression with its dice: "4d6kh3 [~1~, 4, 5, 6] + 1".
	Detail string `json:"detail"`
}

// String returns the detail followed by the total.
func (r Result) String() string { return r.Detail + " = " + strconv.Itoa(r.Total) }

// Rolled is one die of a Result.
type Rolled struct {
	// Faces is how many faces the die has: 3 for dF.
	Faces int `json:"faces"`
	// Value is the face shown, or what mi, ma or !p turned it into.
	Value int `json:"value"`
	// Dropped is set when the die does not count: it was dropped or rerolled.
	Dropped bool `json:"dropped"`
}
