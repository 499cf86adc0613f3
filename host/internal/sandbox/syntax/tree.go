// Package syntax reads Lua 5.1 into a tree with its names resolved. Its faults are worded for
// people who are not programmers, and it reads on past those whose meaning is plain.
package syntax

import "rulehost/host/internal/text"

// Fault is a mistake in the source, with its likely fix.
type Fault struct {
	Line    int
	Message text.Text
}

// File is what Parse finds. Main is only usable when there are no Faults.
type File struct {
	Main   *Function
	Keys   []Key
	Faults []Fault
	// CutShort says that the only fault is that the source stops too soon.
	CutShort bool
}

// Key is a named field of a table constructor.
type Key struct {
	Name string
	Line int
}

// Function is the main chunk or a function within it.
type Function struct {
	Line, LastLine int
	Parameters     int
	Variadic       bool
	Body           *Block
	Names          []string // of all its locals

	locals []*Variable // in scope at the point being parsed
	loops  int
}

// Variable is a local or a parameter.
type Variable struct {
	Name  string
	Owner *Function
	Slot  int // its rank among the owner's locals in scope
	// Declared is the `local` or `for` that gives it its first value, and Rank its place among that statement's names.
	Declared *Statement
	Rank     int

	shadows  *Variable
	captured bool
}

// Block is a scope.
type Block struct {
	Statements []*Statement
	// Captured says that an inner function uses one of the block's own locals.
	Captured bool
}

// StatementKind tells which fields of a Statement are set.
type StatementKind uint8

// The kinds of statement, with the fields that they use.
const (
	Declare    StatementKind = iota // Names, Values
	Assign                          // Targets, Values
	Evaluate                        // Values[0], a call
	Do                              // Body
	If                              // Values and Branches in pairs, then perhaps Body for else
	While                           // Values[0], Body
	Repeat                          // Body, Values[0]
	NumericFor                      // Values, Body
	GenericFor                      // Names, Values, Body
	Return                          // Values
	Break
)

// Statement is any statement.
type Statement struct {
	Kind     StatementKind
	Line     int
	Names    int // how many locals it declares
	Targets  []*Expr
	Values   []*Expr
	Body     *Block
	Branches []*Block
}

// ExprKind tells which fields of an Expr are set.
type ExprKind uint8

// The kinds of expression, with the fields that they use.
const (
	Nil ExprKind = iota
	True
	False
	Number  // Number
	String  // Text
	Varargs //
	Local   // Variable, of this function or of one around it
	Global  // Text
	Index   // Left[Right]
	Call    // Left(List)
	Method  // Left:Text(List)
	Closure // Function
	Table   // List, of values and Pairs
	Pair    // [Left] = Right
	Not     // Left, as for the next two
	Negate
	Length
	And // Left and Right, as for all the rest
	Or
	Concat
	Add
	Subtract
	Multiply
	Divide
	Modulo
	Power
	Equal
	NotEqual
	Less
	LessEqual
	Greater
	GreaterEqual
)

// Expr is any expression.
type Expr struct {
	Kind        ExprKind
	enclosed    bool // in parentheses
	height      int32
	Line        int
	Number      float64
	Text        string
	Left, Right *Expr
	List        []*Expr
	Variable    *Variable
	Function    *Function
}

// Spreads says whether the expression gives any number of values at the end of a list.
func (e *Expr) Spreads() bool {
	return !e.enclosed && (e.Kind == Call || e.Kind == Method || e.Kind == Varargs)
}
