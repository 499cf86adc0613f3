package dice

import (
	"fmt"
	"strings"
)

// Error is a fault in an expression, or in a roll of it.
type Error struct {
	// Expression is the text at fault, as Expr.String would give it.
	Expression string
	// Column is the place of the fault, in characters, from 1.
	Column int

	what *message
	args []any
}

func newError(expression string, at int, what *message, args ...any) error {
	return &Error{Expression: expression, Column: at + 1, what: what, args: args}
}

// Error returns the English message.
func (e *Error) Error() string { return e.In("en") }

// In returns the message in "en" or "fr": a line with the column, the fault
// and its likely fix, then the expression with a caret under the place.
func (e *Error) In(lang string) string {
	const margin = 36
	text := []rune(e.Expression)
	at := min(max(e.Column-1, 0), len(text))
	before, after := text[:at], text[at:]
	if len(before) > margin {
		before = append([]rune("…"), before[len(before)-margin:]...)
	}
	if len(after) > margin {
		after = append(after[:margin], '…')
	}
	heading := errorHeading.in(lang, e.Column, e.what.in(lang, e.args...))
	if len(text) == 0 {
		return heading
	}
	return heading + "\n  " + string(before) + string(after) + "\n  " + strings.Repeat(" ", columns(string(before))) + "^"
}

// message is a format in each language.
type message struct{ en, fr string }

func (m *message) in(lang string, args ...any) string {
	switch {
	case m == nil:
		return ""
	case lang == "fr":
		return fmt.Sprintf(m.fr, args...)
	}
	return fmt.Sprintf(m.en, args...)
}

var (
	errorHeading = &message{"dice, column %d: %s", "dés, colonne %d : %s"}

	wantOperand = &message{
		"expected a number or dice, such as 3 or 2d6",
		"il faut ici un nombre ou des dés, comme 3 ou 2d6"}
	wantOperator = &message{
		"an operator is missing before %q; add + - * or /",
		"il manque un opérateur avant « %s » ; ajoutez + - * ou /"}
	wantFaces = &message{
		"expected the number of faces, as in d6, d%% or dF",
		"il faut ici le nombre de faces, comme dans d6, d%% ou dF"}
	wantOnePool = &message{
		"b[…] and w[…] hold one kind of dice and nothing else, as in b[2d10]+3",
		"b[…] et w[…] ne contiennent qu’une sorte de dés, comme dans b[2d10]+3"}
	wantDropCount = &message{
		"say how many dice to drop, as in 4d6d1",
		"dites combien de dés écarter, comme dans 4d6d1"}
	wantBound = &message{
		"mi and ma need a number, as in 3d6mi2 or 3d6ma5",
		"mi et ma demandent un nombre, comme dans 3d6mi2 ou 3d6ma5"}
	wantTarget = &message{
		"say what counts as a success, as in 5d10cs>=8",
		"dites ce qui compte comme réussite, comme dans 5d10cs>=8"}
	wantRerollTest = &message{
		"say which faces to reroll, as in 2d6ro1 or 2d6rr<3",
		"dites quelles faces relancer, comme dans 2d6ro1 ou 2d6rr<3"}
	wantExplosionTest = &message{
		"say which faces explode, as in 1d6!>4, or compare the total: 1d6! > 1d8",
		"dites quelles faces explosent (1d6!>4), ou comparez le total : 1d6! > 1d8"}
	strayText = &message{
		"unexpected %q; write dice as in 3d8+1 or 4d6kh3, and words after a #",
		"« %s » inattendu ; écrivez les dés comme 3d8+1 ou 4d6kh3, et les mots après un #"}
	notWhole = &message{
		"unexpected %q; use whole numbers (*3/2 for one and a half) and join dice with +",
		"« %s » inattendu ; utilisez des entiers (*3/2 pour 1,5) et joignez les dés par +"}
	unclosed = &message{
		"this %s is never closed; add %s",
		"ce signe %s n’est jamais refermé ; ajoutez %s"}
	unopened = &message{
		"this %s closes nothing; remove it",
		"ce signe %s ne ferme rien ; retirez-le"}
	twoComparisons = &message{
		"one comparison at a time; to require two, write (a < b) * (c < d)",
		"une seule comparaison à la fois ; pour en exiger deux : (a < b) * (c < d)"}
	bareR = &message{
		"r is ambiguous; write ro to reroll once, or rr to reroll as often as needed",
		"r est ambigu ; écrivez ro pour relancer une fois, ou rr pour autant qu’il le faut"}
	bareX = &message{
		"x is ambiguous; write * to multiply, or ! to explode",
		"x est ambigu ; écrivez * pour multiplier, ou ! pour faire exploser les dés"}
	extraExplosion = &message{
		"write ! to add dice, or !! to add to the same die: either explodes again by itself",
		"écrivez ! pour ajouter des dés, ou !! pour ajouter au même dé : l’explosion se répète d’elle-même"}
	wantWhole = &message{
		"a whole number is needed here; round it with floor(…), ceil(…) or round(…)",
		"il faut ici un entier ; arrondissez avec floor(…), ceil(…) ou round(…)"}
	noSuchFunction = &message{
		"no such function; there are floor, ceil, round, abs, min and max",
		"fonction inconnue ; il y a floor, ceil, round, abs, min et max"}
	wantOneArgument = &message{
		"%[1]s takes one value, as in %[1]s(1d6/2)",
		"%[1]s prend une seule valeur, comme dans %[1]s(1d6/2)"}
	wantTwoArguments = &message{
		"%[1]s takes two values or more, as in %[1]s(1d6, 3); for one die of a pool, write kh or kl",
		"%[1]s prend au moins deux valeurs, comme dans %[1]s(1d6, 3) ; pour un seul dé d’un lot, écrivez kh ou kl"}
	loneItem = &message{
		"tools disagree on braces around one roll; write 4d6kh3, or several rolls as in {4d6, 3d8}kh1",
		"des accolades autour d’un seul jet sont ambiguës ; écrivez 4d6kh3, ou plusieurs jets : {4d6, 3d8}kh1"}
	notForSets = &message{
		"totals in braces can be kept, dropped or counted, as in {4d6, 3d8}kh1; put the rest inside",
		"des totaux entre accolades se gardent, s’écartent ou se comptent ({4d6, 3d8}kh1) ; mettez le reste dedans"}
	negativeCount = &message{
		"the number of dice can be negative; write max(0, …) before the d",
		"le nombre de dés peut être négatif ; écrivez max(0, …) avant le d"}
	mayNeverEnd = &message{
		"this roll can get a die whose every face rolls again, and never end; give it more faces",
		"ce jet peut tomber sur un dé dont chaque face relance, et ne jamais finir ; donnez-lui plus de faces"}
	afterCount = &message{
		"cs turns the dice into a count; put it last, as in 5d10!cs>=8",
		"cs change les dés en un compte ; mettez-le en dernier, comme dans 5d10!cs>=8"}
	neverEnds = &message{
		"this roll would never end, as every face of a %v rolls again; leave out a face",
		"ce jet ne finirait jamais : chaque face d’un %v relance ; excluez une face"}
	divisionByZero = &message{
		"division by zero; divide by something that cannot be 0",
		"division par zéro ; divisez par une valeur qui ne peut pas valoir 0"}
	overflow = &message{
		"this number is too large; use smaller ones",
		"ce nombre est trop grand ; prenez-en de plus petits"}
	tooLong = &message{
		"an expression is limited to 1,000 characters; split it",
		"une expression est limitée à 1 000 caractères ; scindez-la"}
	tooManyDice = &message{
		"a roll is limited to 10,000 dice, rerolls and explosions included; roll fewer",
		"un jet est limité à 10 000 dés, relances et explosions comprises ; lancez-en moins"}
	badFaces = &message{
		"a die has from 1 to 1,000,000 faces, as in d6",
		"un dé a de 1 à 1 000 000 faces, comme d6"}
	badBound = &message{
		"mi and ma are limited to 1,000,000, like faces",
		"mi et ma sont limités à 1 000 000, comme les faces"}
	tooBigForOdds = &message{
		"too big to work out or to sample; use fewer dice or modifiers",
		"trop gros pour être calculé ou échantillonné ; réduisez les dés ou les modificateurs"}
	noSuchFace = &message{
		"a %v has no face %d; give a number from %d to %d",
		"un %v n’a pas de face %d ; donnez un nombre de %d à %d"}
)
