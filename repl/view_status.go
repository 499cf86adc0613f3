package repl

import (
	"math"
	"slices"
	"strings"

	"rulehost/host"
	"rulehost/internal/wrapping"
)

const (
	widestGauge, narrowestGauge = 12, 4
	// crowd is how many foes get a line each; more are listed by their figures alone.
	crowd = 12
	// detailIndent is where the lines under a creature's name begin.
	detailIndent = 4
)

// barColumn is the room taken by the bars that come at one place on the creatures' lines.
type barColumn struct{ name, gauge, figure int }

func (v *view) showStatus(lang language, status host.Status) {
	v.headline(status.Headline)
	foes := 0
	for _, c := range status.Creatures {
		if c.Side == "foes" && !c.Down {
			foes++
		}
	}
	var listed []host.Creature
	var crowded, fallen, benched []string
	for _, c := range status.Creatures {
		switch {
		case c.Benched:
			benched = append(benched, v.label(c))
		case c.Down && c.Side != "party":
			fallen = append(fallen, v.label(c))
		case c.Side == "foes" && foes > crowd && !c.Acting && !c.Unseen && c.Warning == "" && len(c.Attached) == 0 && len(c.Bars) > 0:
			crowded = append(crowded, v.paint(bad, c.ID)+" "+c.Bars[0].Shown)
		default:
			listed = append(listed, c)
		}
	}
	names := 0
	for _, c := range listed {
		names = max(names, width(v.label(c)))
	}
	columns := fitBars(listed, v.width-names-len("> ")-len("  "))
	for _, c := range listed {
		v.creature(lang, c, names, columns)
	}
	if crowded != nil {
		v.flow("  ", 2, "  ", crowded)
	}
	if fallen != nil {
		v.paragraph(faint, "  ", lang.say("Down: %s", "À terre : %s", strings.Join(fallen, ", ")))
	}
	if benched != nil {
		v.paragraph(faint, "  ", lang.say("Sitting out: %s", "Sur le banc : %s", strings.Join(benched, ", ")))
	}
}

func (v *view) headline(text string) {
	switch room := v.width - width(text) - len("--  "); {
	case text == "":
		v.line(v.paint(faint, strings.Repeat("─", v.width)))
	case room < 0 || strings.Contains(text, "\n"):
		v.paragraph(strong, v.paint(faint, "── "), text)
	default:
		v.line(v.paint(faint, "── ") + v.paint(strong, text) + " " + v.paint(faint, strings.Repeat("─", room)))
	}
}

// label is a creature's name, and its id unless that is the same word.
func (v *view) label(c host.Creature) string {
	room := v.width * 2 / 5
	if strings.ReplaceAll(host.Fold(c.Name), "_", "") == strings.ReplaceAll(host.Fold(c.ID), "_", "") {
		return clip(c.Name, room)
	}
	id := " (" + c.ID + ")"
	if room -= width(id); room < min(width(c.Name), 8) {
		return clip(c.ID, v.width/2)
	}
	return clip(c.Name, room) + id
}

// fitBars lines bars up within room. Gauges shrink, then all but the first give way to their figures.
func fitBars(creatures []host.Creature, room int) (columns []barColumn) {
	for _, c := range creatures {
		for i, bar := range c.Bars {
			if i == len(columns) {
				columns = append(columns, barColumn{})
			}
			columns[i].name = max(columns[i].name, width(bar.Name))
			columns[i].figure = max(columns[i].figure, width(bar.Shown))
		}
	}
	if columns == nil {
		return nil
	}
	room += len("  ")
	for _, column := range columns {
		room -= column.name + len(" ") + column.figure + len("  ")
	}
	if each := room/len(columns) - len(" "); each >= narrowestGauge {
		for i := range columns {
			columns[i].gauge = min(each, widestGauge)
		}
	} else {
		columns[0].gauge = min(max(room-len(" "), narrowestGauge), widestGauge)
	}
	return columns
}

// sideLook is the colour of a creature's name, and what stands before it.
func sideLook(c host.Creature) (look style, marker string) {
	look, marker = good, "  "
	switch {
	case c.Down:
		look = faint
	case c.Side == "foes":
		look = bad
	case c.Side == "allies":
		look = accent
	}
	if c.Acting {
		look, marker = look.Bold(true), "▸ "
	}
	return look, marker
}

func (v *view) warning(text string) {
	v.paragraph(caution, pad("", detailIndent)+v.paint(caution.Bold(true), "! "), text)
}

func (v *view) creature(lang language, c host.Creature, names int, columns []barColumn) {
	look, marker := sideLook(c)
	lead := marker + pad(v.paint(look, v.label(c)), names) + "  "
	var bars []string
	for i, bar := range c.Bars {
		bars = append(bars, v.bar(bar, columns[i]))
	}
	notes := slices.Clone(c.Notes)
	if c.Down {
		notes = slices.Insert(notes, 0, lang.say("down", "à terre"))
	}
	if c.Unseen {
		notes = slices.Insert(notes, 0, lang.say("unseen", "invisible"))
	}
	details := v.details(notes, c.Attached)
	if whole := lead + strings.Join(append(slices.Clone(bars), strings.Join(details, " ")), "  "); width(whole) <= v.width {
		v.line(whole)
	} else {
		v.flow(lead, detailIndent, "  ", bars)
		if details != nil {
			v.flow(pad("", detailIndent), detailIndent, " ", details)
		}
	}
	if c.Warning != "" {
		v.warning(c.Warning)
	}
}

// details are a creature's notes, then what is attached to it, in pieces that each fit a line.
func (v *view) details(notes, attached []string) (pieces []string) {
	add := func(look style, text string) {
		for _, line := range wrapping.Wrap(text, v.width-detailIndent) {
			pieces = append(pieces, v.paint(look, line))
		}
	}
	for i, note := range notes {
		if i < len(notes)-1 {
			note += " ·"
		}
		add(faint, note)
	}
	for _, name := range attached {
		add(aside, "["+name+"]")
	}
	return pieces
}

func (v *view) bar(bar host.Bar, column barColumn) string {
	share := 0.0
	if bar.Max > 0 && bar.Value > 0 {
		share = min(bar.Value/bar.Max, 1)
	}
	look := accent
	switch {
	case bar.Tone == "bad", bar.Tone == "good" && share <= 0.25:
		look = bad
	case bar.Tone == "good" && share <= 0.5:
		look = caution
	case bar.Tone == "good":
		look = good
	}
	text := pad(bar.Name, column.name) + " "
	if column.gauge > 0 && bar.Max == 0 && bar.Value != 0 {
		text += pad("", column.gauge+1)
	} else if column.gauge > 0 {
		// Only nothing looks empty, and only everything looks full.
		filled := int(math.Round(share * float64(column.gauge)))
		if share > 0 && share < 1 {
			filled = min(max(filled, 1), column.gauge-1)
		}
		text += v.paint(look, strings.Repeat("█", filled)) + v.paint(faint, strings.Repeat("░", column.gauge-filled)) + " "
	}
	return text + pad(bar.Shown, column.figure)
}
