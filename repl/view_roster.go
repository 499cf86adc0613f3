package repl

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"rulehost/host"
)

// The roster is the status as a person sees it at each prompt: a line a creature, with what has changed marked.

const (
	briefGauge = 6
	// duel is how many creatures may each have a second line, while there is room.
	duel = 2
	// mostFlowedLines is the room that a horde may take.
	mostFlowedLines = 5
)

// changes compares each status that is shown with the one before it.
type changes struct {
	before, now map[string]host.Creature
	// since has, for each creature's notes and attachments, the number of the status in which they appeared.
	since map[detailOf]int
	count int
}

type detailOf struct{ id, text string }

// take makes a status the one that is shown. In a new scene, a foe with a known id is another creature.
func (ch *changes) take(status host.Status, newScene bool) {
	ch.before, ch.now = ch.now, map[string]host.Creature{}
	ch.count++
	since := map[detailOf]int{}
	for _, c := range status.Creatures {
		if was := ch.before[c.ID]; was.Name != c.Name || c.Side == "foes" && (newScene || was.Down && !c.Down) {
			delete(ch.before, c.ID)
		}
		ch.now[c.ID] = c
		_, known := ch.before[c.ID]
		for _, text := range slices.Concat(c.Notes, c.Attached) {
			at, had := ch.since[detailOf{c.ID, text}]
			if !known {
				at = 0
			} else if !had {
				at = ch.count
			}
			since[detailOf{c.ID, text}] = at
		}
	}
	ch.since = since
}

// mark is how a creature's bar has moved: by how much if it shows a figure, or else which way.
func (ch *changes) mark(id string, bar host.Bar) string {
	bars := ch.before[id].Bars
	i := slices.IndexFunc(bars, func(was host.Bar) bool { return was.Name == bar.Name })
	if i < 0 || bars[i].Shown == bar.Shown {
		return ""
	}
	was, unread := strconv.ParseFloat(leadingFigure.FindString(bars[i].Shown), 64)
	now, err := strconv.ParseFloat(leadingFigure.FindString(bar.Shown), 64)
	switch {
	case unread == nil && err == nil && now != was:
		return fmt.Sprintf(" (%+g)", math.Round((now-was)*100)/100)
	case bar.Value > bars[i].Value:
		return " ↑"
	case bar.Value < bars[i].Value:
		return " ↓"
	}
	return ""
}

var leadingFigure = regexp.MustCompile(`^-?\d+(\.\d+)?`)

// detail is one of a creature's notes, or something attached to it.
type detail struct {
	text string
	look style
	// rank says which are kept when they do not all fit: the latest.
	rank  int
	fresh bool
}

func (ch *changes) details(lang language, c host.Creature) (all []detail) {
	if c.Down {
		all = append(all, detail{text: lang.say("down", "à terre"), look: bad, rank: math.MaxInt})
	}
	if c.Unseen {
		all = append(all, detail{text: lang.say("unseen", "invisible"), look: aside, rank: math.MaxInt})
	}
	for i, text := range slices.Concat(c.Notes, c.Attached) {
		d := detail{text: text, look: faint, rank: ch.since[detailOf{c.ID, text}]}
		if i >= len(c.Notes) {
			d.text, d.look = "["+text+"]", aside
		}
		if d.fresh = d.rank == ch.count; d.fresh {
			d.text, d.look = "*"+d.text, caution
		}
		all = append(all, d)
	}
	return all
}

func (v *view) roster(lang language, status host.Status) {
	v.headline(status.Headline)
	var listed []host.Creature
	var fallen, benched []string
	for _, c := range status.Creatures {
		was, known := v.changes.before[c.ID]
		switch {
		case c.Benched:
			benched = append(benched, c.Name)
		case !c.Down || c.Side == "party":
			listed = append(listed, c)
		case known && !was.Down:
			fallen = slices.Insert(fallen, 0, "*"+c.Name)
		default:
			fallen = append(fallen, c.Name)
		}
	}
	if v.density >= rosterPaired || len(listed) > v.rows && v.rows > 0 {
		v.crowdedRoster(lang, listed)
	} else {
		for _, c := range listed {
			v.rosterLine(lang, c, listed)
		}
	}
	var others []string
	if fallen != nil && v.density < logPacked {
		others = append(others, lang.say("Down: %s", "À terre : %s", strings.Join(fallen, ", ")))
	}
	if benched != nil {
		others = append(others, lang.say("Sitting out: %s", "Sur le banc : %s", strings.Join(benched, ", ")))
	}
	if others != nil {
		v.line("  " + v.paint(faint, clip(strings.Join(others, " · "), v.width-2)))
	}
}

// marked is a creature with the changes of its bars after their figures.
func (v *view) marked(c host.Creature) host.Creature {
	c.Bars = slices.Clone(c.Bars)
	for i, bar := range c.Bars {
		c.Bars[i].Shown += v.changes.mark(c.ID, bar)
	}
	return c
}

// briefLabel leaves a creature's id out, unless another has its name.
func (v *view) briefLabel(c host.Creature, listed []host.Creature) string {
	if slices.ContainsFunc(listed, func(other host.Creature) bool { return other.Name == c.Name && other.ID != c.ID }) {
		return v.label(c)
	}
	return clip(c.Name, v.width*2/5)
}

// rosterLine lines a creature up with those of its side, since foes' long names would leave heroes no room for their details.
func (v *view) rosterLine(lang language, c host.Creature, listed []host.Creature) {
	var peers []host.Creature
	names := 0
	for _, other := range listed {
		if len(listed) <= duel || (other.Side == "foes") == (c.Side == "foes") {
			peers, names = append(peers, v.marked(other)), max(names, width(v.briefLabel(other, listed)))
		}
	}
	columns := fitBars(peers, v.width-names-len("> ")-len("  "))
	look, marker := sideLook(c)
	line := marker + pad(v.paint(look, v.briefLabel(c, listed)), names)
	for i, bar := range v.marked(c).Bars {
		columns[i].gauge = min(columns[i].gauge, briefGauge)
		if longer := line + "  " + v.bar(bar, columns[i]); width(longer) <= v.width {
			line = longer
		} else if longer = line + "  " + bar.Shown; width(longer) <= v.width {
			line = longer
		}
	}
	warning := c.Warning
	if beside := line + "  " + v.paint(caution, "! "+warning); warning != "" && len(listed) > duel && !strings.Contains(warning, "\n") && width(beside) <= v.width {
		line, warning = beside, ""
	}
	details := v.changes.details(lang, c)
	kept, whole := v.fitDetails(details, v.width-width(line)-len("  "))
	if !whole && len(listed) <= duel && v.density < knownFolded {
		v.line(line)
		line = pad("", detailIndent-len("  "))
		kept, _ = v.fitDetails(details, v.width-detailIndent)
	}
	if v.line(line + "  " + kept); warning != "" {
		v.warning(warning)
	}
}

// fitDetails writes as many details as fit in so many columns, in their own order, and reports whether that is all of them.
func (v *view) fitDetails(details []detail, room int) (line string, whole bool) {
	join := func(kept []int) string {
		var line strings.Builder
		for at, i := range slices.Sorted(slices.Values(kept)) {
			if d := details[i]; at > 0 && strings.HasSuffix(d.text, "]") {
				line.WriteString(" ")
			} else if at > 0 {
				line.WriteString(v.paint(faint, " · "))
			}
			line.WriteString(v.paint(details[i].look, strings.ReplaceAll(details[i].text, "\n", " ")))
		}
		return line.String()
	}
	var order, kept []int
	for i := range details {
		order = append(order, i)
	}
	if all := join(order); width(all) <= room || len(details) == 0 {
		return all, true
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(details[b].rank, details[a].rank) })
	for _, i := range order {
		if with := append(slices.Clone(kept), i); width(join(with))+width(" …") <= room {
			kept = with
		}
	}
	if room < 1 {
		return "", false
	}
	return strings.TrimLeft(join(kept)+" "+v.paint(faint, "…"), " "), false
}

// crowdedRoster has several creatures on each line, and then their warnings.
func (v *view) crowdedRoster(lang language, listed []host.Creature) {
	var cells, warnings []string
	warned := map[string][]string{}
	half := v.width/2 - 1
	for _, c := range listed {
		cells = append(cells, v.rosterCell(lang, c, half))
		if c.Warning != "" {
			if warned[c.Warning] == nil {
				warnings = append(warnings, c.Warning)
			}
			warned[c.Warning] = append(warned[c.Warning], c.Name)
		}
	}
	lines := v.capture(func() { v.flow("", 0, " ", cells) })
	if len(lines) > mostFlowedLines && v.density == rosterFlowed {
		lines = append(lines[:mostFlowedLines-1], v.paint(faint, "  … /status"))
	}
	v.lines(lines)
	for _, warning := range warnings {
		v.warning(lang.say("%s: %s", "%s : %s", strings.Join(warned[warning], ", "), warning))
	}
}

func (v *view) rosterCell(lang language, c host.Creature, columns int) string {
	var figures string
	for i, bar := range v.marked(c).Bars {
		if i == 0 {
			figures += " " + bar.Shown
		} else if v.density == rosterPaired {
			figures += " " + bar.Name + " " + bar.Shown
		}
	}
	look, marker := sideLook(c)
	figures = clip(figures, columns*2/3)
	name := clip(c.Name, columns-width(marker+figures))
	if v.density == rosterFlowed {
		return marker + v.paint(look, name) + figures
	}
	cell := marker + v.paint(look, name) + figures + " "
	details, _ := v.fitDetails(slices.DeleteFunc(v.changes.details(lang, c), func(d detail) bool { return d.rank == 0 }), columns-width(cell))
	return pad(strings.TrimRight(cell+details, " "), columns)
}
