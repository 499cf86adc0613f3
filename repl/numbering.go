package repl

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"rulehost/host"
)

// numbering keeps the number of each choice through a fight, so that a hand which has learnt that 7 flees,
// or that 2 is the spider, is not betrayed when another choice comes or goes. The host numbers by position.
type numbering struct {
	// lists holds, for each topic, the choices in the order of their numbers. A topic has several lists
	// when its questions have nothing in common, as the friends and the foes that a spell may be for.
	lists map[string][]*[]host.Option
	// ask is the question on the screen, and current its list. Both are nil if it is numbered by position.
	ask     *host.Ask
	current *[]host.Option
	// openers counts how often each action has headed the menu, and usual is the one that most often has.
	openers map[string]int
	usual   host.Option
}

// menuTopic is that of the choice of an action.
const menuTopic = "menu"

// forget begins a new fight. The usual first action keeps number 1, even if the fight opens with it out of reach.
func (n *numbering) forget() {
	n.lists, n.ask, n.current = map[string][]*[]host.Option{menuTopic: {{}}}, nil, nil
	if n.usual.ID != "" {
		n.lists[menuTopic][0] = &[]host.Option{n.usual}
	}
}

// take numbers a question of the fight.
func (n *numbering) take(ask *host.Ask) {
	n.ask, n.current = nil, nil
	// A choice whose name is a number answers to that, wherever it stands.
	if ask == nil || len(ask.Options) == 0 || slices.ContainsFunc(ask.Options, func(o host.Option) bool { return isNumber(o.ID) || isNumber(o.Label) }) {
		return
	}
	if n.lists == nil {
		n.forget()
	}
	best := n.listFor(ask)
	for _, option := range ask.Options {
		if at := place(*best, option); at > 0 {
			(*best)[at-1] = option
		} else {
			*best = append(*best, option)
		}
	}
	n.ask, n.current = ask, best
}

// listFor is the list of a question's topic that has most of its choices, or a new one if none has any.
func (n *numbering) listFor(ask *host.Ask) *[]host.Option {
	if first := ask.Options[0]; ask.Topic == menuTopic {
		if n.openers == nil {
			n.openers = map[string]int{}
		}
		if n.openers[first.ID]++; n.openers[first.ID] > n.openers[n.usual.ID] {
			n.usual = first
		}
		return n.lists[menuTopic][0]
	}
	best, most := new([]host.Option), 0
	for _, list := range n.lists[ask.Topic] {
		shared := 0
		for _, option := range ask.Options {
			if place(*list, option) > 0 {
				shared++
			}
		}
		if shared > most || shared == most && len(*list) < len(*best) {
			best, most = list, shared
		}
	}
	if most == 0 {
		n.lists[ask.Topic] = append(n.lists[ask.Topic], best)
	}
	return best
}

func isNumber(word string) bool {
	_, err := strconv.Atoi(word)
	return err == nil
}

// place counts from 1, and is 0 for a choice that is not in the list.
func place(list []host.Option, option host.Option) int {
	return 1 + slices.IndexFunc(list, func(other host.Option) bool { return other.ID == option.ID })
}

// numbered is a choice with the number that is shown for it.
type numbered struct {
	host.Option
	number int
}

// of lists a question's choices in the order of their numbers.
func (n *numbering) of(ask *host.Ask) []numbered {
	choices := make([]numbered, len(ask.Options))
	for i, option := range ask.Options {
		if choices[i] = (numbered{option, i + 1}); ask == n.ask {
			choices[i].number = place(*n.current, option)
		}
	}
	slices.SortFunc(choices, func(a, b numbered) int { return a.number - b.number })
	return choices
}

// choiceByNumber finds the number in a line that picks a choice by it: alone, after "WHO:", or after /secret.
var choiceByNumber = regexp.MustCompile(`^\s*(?:/secret\s+)?(?:([^\s/:][^:]*):\s*)?(\+?\d+)(?:\s|$)`)

// translate puts a choice's position in place of its number, or says why that number is not on offer.
func (n *numbering) translate(lang language, line string) (translated, refusal string) {
	found := choiceByNumber.FindStringSubmatchIndex(line)
	if n.ask == nil || found == nil {
		return line, ""
	}
	if found[2] >= 0 {
		who := host.Fold(line[found[2]:found[3]])
		if !strings.HasPrefix(host.Fold(n.ask.Who), who) && !strings.HasPrefix(host.Fold(n.ask.Name), who) {
			return line, ""
		}
	}
	typed := line[found[4]:found[5]]
	number, _ := strconv.Atoi(typed)
	if number < 1 || number > len(*n.current) {
		return "", lang.say("There is no choice %s.", "Il n’y a pas de choix %s.", clip(typed, 12))
	}
	option := (*n.current)[number-1]
	position := place(n.ask.Options, option)
	if position == 0 {
		return "", lang.say("%d is %s, which is not on offer now.", "Le choix %d (%s) n’est pas possible pour l’instant.", number, option.Label)
	}
	return line[:found[4]] + strconv.Itoa(position) + line[found[5]:], ""
}
