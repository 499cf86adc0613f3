package repl

import (
	"slices"

	"rulehost/host"
)

// density is how tightly a reply is laid out. Each step keeps the savings of those before it.
type density int

const (
	roomy density = iota
	// gapless has no empty lines.
	gapless
	// knownFolded gives only the names of the choices whose text has been read before and quotes no odds.
	knownFolded
	// logPacked puts several short lines of the log on one.
	logPacked
	// rosterPaired has two creatures on a line, and rosterFlowed as many as fit.
	rosterPaired
	rosterFlowed
)

// leastRows is the lowest window that replies are fitted to.
const leastRows = 10

// pages is the part of a reply that waits for the reader to ask for it.
type pages struct {
	// body is what is left of the log, and foot the status and the question.
	body, foot []string
	// played is true when the body tells of the game, rather than being a text that was asked for.
	played bool
}

// room is how many lines fit between the line that was typed and the next prompt.
func (v *view) room() int { return v.rows - 2 }

// height counts rows of the window. A link, or a table in a narrow window, takes more than one for a line.
func (v *view) height(parts ...[]string) (rows int) {
	for _, line := range slices.Concat(parts...) {
		rows += max(1, (width(line)+v.width-1)/v.width)
	}
	return rows
}

// fit writes a reply as loosely as the window allows. If it is too long however tight, and can be paged, it writes its first page.
func (v *view) fit(lang language, f frame, paged bool) {
	lay := func(d density) pages {
		v.density = d
		defer func() { v.density = roomy }()
		all := pages{played: f.status != nil}
		lines := v.capture(func() {
			v.drawBody(lang, f)
			all.body = slices.Clone(*v.captured)
			v.drawFoot(lang, f)
		})
		all.foot = lines[len(all.body):]
		return all
	}
	for d := roomy; d <= rosterFlowed; d++ {
		if all := lay(d); v.height(all.body, all.foot) <= v.room() || d == rosterFlowed && !paged {
			v.lines(slices.Concat(all.body, all.foot))
			return
		}
	}
	// Since it takes pages anyway, the last one may as well be easy to read.
	d := gapless
	for d < rosterFlowed && v.height(lay(d).foot) > v.room()*3/4 {
		d++
	}
	v.held = new(lay(d))
	v.held.body = lay(logPacked).body
	v.nextPage(lang)
}

// nextPage writes as much as fits of what is held. The foot is kept in one piece if it can be.
func (v *view) nextPage(lang language) {
	v.measure()
	held := v.held
	if v.height(held.body, held.foot) <= v.room() || v.rows < leastRows {
		v.release(true)
		return
	}
	if v.height(held.foot) > v.room() {
		held.body, held.foot = slices.Concat(held.body, held.foot), nil
		held.played = true
	}
	size := min(len(held.body), v.room()-1)
	for size > 1 && v.height(held.body[:size]) >= v.room() {
		size--
	}
	v.lines(held.body[:size])
	held.body = held.body[size:]
	v.line(v.paint(caution, clip(lang.say("-- More: Enter goes on, q skips --", "-- Suite : Entrée continue, q passe --"), v.width)))
}

// release writes the foot that is held, if any, after the rest of the body or without it.
func (v *view) release(withBody bool) {
	if v.held == nil {
		return
	}
	if withBody {
		v.lines(v.held.body)
	}
	v.lines(v.held.foot)
	v.held = nil
}

// turnPage takes a line that was typed below a page, and reports whether that was all that it meant.
// Any other line is for the game, so that one typed ahead is not lost.
func (v *view) turnPage(lang language, line string) (taken bool) {
	switch host.Fold(line) {
	case "":
		v.nextPage(lang)
	case "q":
		v.release(false)
	default:
		if v.held.played {
			v.release(true)
		}
		v.held = nil
		return false
	}
	return true
}
