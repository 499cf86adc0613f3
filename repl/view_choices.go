package repl

import (
	"slices"
	"strconv"
	"strings"

	"rulehost/host"
)

// shortList is the most choices that are listed one under the other when they have nothing to explain.
const shortList = 6

func (v *view) question(lang language, ask *host.Ask, choices []numbered) {
	title := heading(lang, ask)
	if way := lang.say(" (or back)", " (ou retour)"); v.live && ask.Draft && width(title+way) <= v.width && !strings.Contains(title, "\n") {
		v.line(v.paint(strong, title) + v.paint(faint, way))
	} else {
		v.paragraph(strong, "", title)
	}
	digits, labels := 0, 0
	for _, choice := range choices {
		if digits = len(strconv.Itoa(choice.number)); width(choice.Label) <= v.width/3 {
			labels = max(labels, width(choice.Label))
		}
	}
	number := func(choice numbered) string {
		return v.paint(accent, padLeft(strconv.Itoa(choice.number), digits)) + "  "
	}
	terse := !slices.ContainsFunc(choices, func(o numbered) bool { return o.Text != "" || width(o.Label) > labels })
	var cells []string
	for i, choice := range choices {
		switch {
		case terse && len(choices) > shortList:
			cells = append(cells, number(choice)+pad(choice.Label, labels))
		case v.density >= knownFolded && i > 0 && v.isKnown(choice.Option):
			cells = append(cells, number(choice)+choice.Label)
		default:
			v.choice("  "+number(choice), labels, choice.Option)
		}
	}
	if cells != nil {
		v.flow("  ", 2, "   ", cells)
	}
}

// isKnown reports whether a choice's name is enough: its text has been read before, and has no odds to weigh.
func (v *view) isKnown(option host.Option) bool {
	return width(option.Label) <= v.width/3 && (option.Text == "" || v.read[option] && !strings.Contains(option.Text, "%"))
}

func (v *view) noteRead(ask *host.Ask) {
	const most = 10_000
	if v.read == nil || len(v.read) > most {
		v.read = map[host.Option]bool{}
	}
	for _, option := range ask.Options {
		v.read[option] = true
	}
}

// choice puts an option's text beside its label, or under it where there is no room.
func (v *view) choice(lead string, labels int, option host.Option) {
	const leastText = 30
	beside := lead + pad(option.Label, labels) + "  "
	if room := v.width - width(beside); option.Text != "" && (room >= leastText || room >= width(option.Text)) {
		v.paragraph(faint, beside, option.Text)
		return
	}
	v.paragraph(plain, lead, option.Label)
	if option.Text != "" {
		v.paragraph(faint, pad("", width(lead)+2), option.Text)
	}
}

// reminder repeats a question in a line or two, or only its heading if that saves a page.
func (v *view) reminder(lang language, ask *host.Ask, choices []numbered) {
	const most = 12
	var cells []string
	for i, option := range choices {
		if i == most {
			cells = append(cells, v.paint(faint, "… /status"))
			break
		}
		cells = append(cells, v.paint(accent, strconv.Itoa(option.number))+" "+clip(option.Label, min(30, v.width-6)))
	}
	v.paragraph(strong, "", heading(lang, ask))
	if cells != nil && v.density < rosterFlowed {
		v.flow("  ", 2, "  ", cells)
	}
}

// heading says who is asked what, and the bounds of a number. A question for the whole party names nobody.
func heading(lang language, ask *host.Ask) string {
	text := ask.Prompt
	if ask.Name != "" && !ask.Waiting && !ask.Party && !strings.Contains(text, ask.Name) {
		text = lang.say("%s: %s", "%s : %s", ask.Name, text)
	}
	if ask.Kind == "number" {
		text += lang.say(" (%d to %d)", " (de %d à %d)", ask.Min, ask.Max)
	}
	return text
}
