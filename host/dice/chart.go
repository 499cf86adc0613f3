package dice

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/width"
)

const (
	chartWidth = 80
	minBar     = 4
	maxBar     = 50
)

var (
	summaryText = &message{"mean %s, spread %s", "moyenne %s, écart type %s"}
	sampledText = &message{
		"sampled from %d rolls, not exact: too big to work out",
		"échantillon de %d jets, inexact : trop gros pour être calculé"}
	titledText  = &message{"%s: %s", "%s : %s"}
	totalText   = &message{"total", "total"}
	chanceText  = &message{"chance", "chance"}
	atLeastText = &message{"at least", "au moins"}
	percentText = &message{"%s%%", "%s %%"}
)

// Chart draws distributions side by side as plain text, in "en" or "fr". Its
// lines end with a newline and are at most 80 columns wide. So that it fits a
// screen, totals are grouped when they are many, and unlikely ends are folded.
func Chart(lang string, distributions ...*Distribution) string {
	distributions = slices.DeleteFunc(slices.Clone(distributions), func(d *Distribution) bool {
		return d == nil || len(d.Outcomes) == 0
	})
	if len(distributions) == 0 {
		return ""
	}
	c := chart{lang: lang, labels: []string{totalText.in(lang)}}
	rows := chartRows(distributions)
	for _, r := range rows {
		c.labels = append(c.labels, r.label)
	}
	alignRight(c.labels)
	var all []series
	for _, d := range distributions {
		c.summary(d)
		all = append(all, c.series(d, rows))
	}
	room := chartWidth - columns(c.labels[0])
	fit := max(1, room/(widest(all)+minBar))
	tables := (len(all) + fit - 1) / fit
	perTable := (len(all) + tables - 1) / tables
	c.cell = room / perTable
	c.bar = min(c.cell-widest(all), maxBar)
	for table := range slices.Chunk(all, perTable) {
		c.table(table, len(all) > 1)
	}
	return c.String()
}

type chart struct {
	strings.Builder
	lang      string
	labels    []string // the heading, then one for each row
	peak      float64  // the chance that fills a bar
	cell, bar int      // widths of a series and of its bar
}

// series is one distribution's part of a table.
type series struct {
	title   string
	figures []string  // the heading, then one for each row
	chances []float64 // likewise
}

func widest(all []series) (most int) {
	for _, s := range all {
		most = max(most, columns(s.figures[0]))
	}
	return most
}

func (c *chart) line(text string) { c.WriteString(strings.TrimRight(text, " ") + "\n") }

func (c *chart) summary(d *Distribution) {
	figures := summaryText.in(c.lang, c.figure(d.Mean), c.figure(d.StdDev))
	room := chartWidth - columns(titledText.in(c.lang, "", figures))
	c.line(titledText.in(c.lang, shortened(printable(d.Expression), room), figures))
	if !d.Exact {
		c.line("  " + sampledText.in(c.lang, d.Samples))
	}
}

func (c *chart) series(d *Distribution, rows []row) series {
	s := series{title: printable(d.Expression), chances: []float64{0}}
	chances, orMore := []string{chanceText.in(c.lang)}, []string{atLeastText.in(c.lang)}
	left := d.Outcomes
	for _, r := range rows {
		// Rounding must not show a near certainty as a sure one.
		const almostSure = 0.99999
		sure := len(left) == len(d.Outcomes)
		var chance, fromHere float64
		if len(left) > 0 {
			fromHere = min(left[0].AtLeast, almostSure)
		}
		for ; len(left) > 0 && left[0].Value <= r.last; left = left[1:] {
			chance = min(chance+left[0].P, almostSure)
		}
		if sure {
			fromHere = 1
		}
		if sure && len(left) == 0 {
			chance = 1
		}
		c.peak = max(c.peak, chance)
		s.chances = append(s.chances, chance)
		chances, orMore = append(chances, c.percent(chance)), append(orMore, c.percent(fromHere))
	}
	alignRight(chances)
	alignRight(orMore)
	for i := range chances {
		s.figures = append(s.figures, "  "+chances[i]+" "+orMore[i]+" ")
	}
	return s
}

func (c *chart) table(table []series, titled bool) {
	c.line("")
	if titled {
		text := padded("", columns(c.labels[0]))
		for _, s := range table {
			text += padded("  "+shortened(s.title, c.cell-2), c.cell)
		}
		c.line(text)
	}
	for i, text := range c.labels {
		for _, s := range table {
			halves := int(math.Round(s.chances[i] / c.peak * float64(2*c.bar)))
			text += padded(s.figures[i]+strings.Repeat("█", halves/2)+strings.Repeat("▌", halves%2), c.cell)
		}
		c.line(text)
	}
}

func (c *chart) percent(p float64) string {
	text := fmt.Sprintf("%.2f", 100*p)
	switch {
	case p == 0:
		return "-"
	case p == 1:
		text = "100"
	case text == "0.00":
		text = "<0.01"
	case text == "100.00":
		text = ">99.99"
	}
	return percentText.in(c.lang, c.decimal(text))
}

func (c *chart) figure(x float64) string {
	if x != 0 && math.Abs(x) < 1 {
		return c.decimal(strconv.FormatFloat(x, 'g', 3, 64))
	}
	return c.decimal(strings.TrimSuffix(strings.TrimRight(fmt.Sprintf("%.2f", x), "0"), "."))
}

func (c *chart) decimal(number string) string {
	if c.lang == "fr" {
		return strings.Replace(number, ".", ",", 1)
	}
	return number
}

// columns is the room that text takes in a terminal.
func columns(text string) (total int) {
	for _, r := range text {
		kind := width.LookupRune(r).Kind()
		total += 1 + oneIf(kind == width.EastAsianWide || kind == width.EastAsianFullwidth)
	}
	return total
}

func shortened(text string, room int) string {
	if columns(text) <= room {
		return text
	}
	used := 0
	for at, r := range text {
		if used += columns(string(r)); used >= room {
			return text[:at] + "…"
		}
	}
	return text
}

func padded(text string, room int) string {
	return text + strings.Repeat(" ", max(0, room-columns(text)))
}

func alignRight(cells []string) {
	room := 0
	for _, cell := range cells {
		room = max(room, columns(cell))
	}
	for i, cell := range cells {
		cells[i] = fmt.Sprintf("%*s", room, cell)
	}
}
