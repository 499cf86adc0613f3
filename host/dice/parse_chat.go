package dice

import (
	"errors"
	"regexp"
	"slices"
	"strings"
)

// This file reads what surrounds dice that were copied from a chat: "/roll 1d20+5 for initiative".

func (p *parser) skipCommand() {
	_ = p.accept("/roll") || p.accept("/r")
}

var (
	// firstWord has no digit, and is longer than a modifier's one letter.
	firstWord = regexp.MustCompile(`^(\pL[\pL'’-]+|à)($|[ ,.:;!?])`)
	// arithmetic is a number that is added or compared, dice, or a variable.
	arithmetic = regexp.MustCompile(`[-+*/×÷−–—<>=]\s*[\d(]|[+*@]|\b\d*[dw][\d%]|\d[dw]f`)

	// instructions are the words that ask for another roll than the dice before them, or are a modifier without its number.
	instructions = strings.Fields(`plus minus times divided over half halved double doubled twice keep drop reroll explode exploding
		highest lowest best worst adv advantage dis disadv disadvantage vs versus
		moins fois divisé moitié garder relancer avantage désavantage desavantage contre
		ro rr mi min max cs cf floor ceil round abs`)
)

// isRemark tells words that can be ignored from those that would have changed the roll.
func isRemark(words string) bool {
	words, _, _ = strings.Cut(strings.ToLower(words), "#")
	if !firstWord.MatchString(words) || arithmetic.MatchString(words) {
		return false
	}
	all := strings.Fields(words)
	if !strings.ContainsAny(all[0], "aeiouyàâéèêîôû") && len(all[0]) < len("dmg") { // a mistyped modifier, such as hk
		return false
	}
	if all[0] == "for" || all[0] == "pour" {
		return true
	}
	return !strings.ContainsAny(words, "0123456789") &&
		!slices.ContainsFunc(all, func(word string) bool { return slices.Contains(instructions, word) })
}

// parseWithRemark reads a text that failed with cause as dice and then words, or gives nil. It takes the longest
// dice that it can, so that "2d20 kh for luck" keeps its kh while "2d6 damage" does not drop any.
func parseWithRemark(text []rune, cause error) *Expr {
	fault, _ := errors.AsType[*Error](cause)
	// The words begin with the one that holds the fault, whose first letters may have been read as modifiers.
	start := min(fault.Column-1, len(text)-1)
	for start > 0 && text[start-1] != ' ' {
		start--
	}
	if start <= 0 || !isRemark(string(text[start:])) {
		return nil
	}
	e, err := parseWhole(text[:start])
	if err != nil || !e.root.holds(func(n *node) bool { return n.kind == poolNode }) {
		return nil
	}
	e.comment = "# " + string(text[start:])
	return e
}
