package repl

import (
	"slices"
	"strconv"
	"strings"

	"rulehost/host"
)

// shortList is the most choices that are listed one under the other when they have nothing to explain.
const shortList = 6

func (v *view) question(lang language, ask *host.Ask) {
	v.paragraph(strong, "", heading(lang, ask))
	digits := len(strconv.Itoa(len(ask.Options)))
	number := func(i int) string { return v.paint(accent, padLeft(strconv.Itoa(i+1), digits)) + "  " }
	labels := 0
	for _, option := range ask.Options {
		if w := width(option.Label); w <= v.width/3 {
			labels = max(labels, w)
		}
	}
	terse := !slices.ContainsFunc(ask.Options, func(o host.Option) bool { return o.Text != "" || width(o.Label) > labels })
	if terse && len(ask.Options) > shortList {
		var cells []string
		for i, option := range ask.Options {
			cells = append(cells, number(i)+pad(option.Label, labels))
		}
		v.flow("  ", 2, "   ", cells)
		return
	}
	for i, option := range ask.Options {
		v.choice("  "+number(i), labels, option)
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

// reminder repeats a question in a line or two.
func (v *view) reminder(lang language, ask *host.Ask) {
	const most = 12
	var cells []string
	for i, option := range ask.Options {
		if i == most {
			cells = append(cells, v.paint(faint, "… /status"))
			break
		}
		cells = append(cells, v.paint(accent, strconv.Itoa(i+1))+" "+clip(option.Label, min(30, v.width-6)))
	}
	v.paragraph(strong, "", heading(lang, ask))
	if cells != nil {
		v.flow("  ", 2, "  ", cells)
	}
}

// heading says who is asked what, and the bounds of a number.
func heading(lang language, ask *host.Ask) string {
	text := ask.Prompt
	if ask.Name != "" && !ask.Waiting && !strings.Contains(text, ask.Name) {
		text = lang.say("%s: %s", "%s : %s", ask.Name, text)
	}
	if ask.Kind == "number" {
		text += lang.say(" (%d to %d)", " (de %d à %d)", ask.Min, ask.Max)
	}
	return text
}
