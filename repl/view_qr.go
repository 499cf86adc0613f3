package repl

import (
	"strings"

	"charm.land/lipgloss/v2"
)

// qr draws a code from its rows of 0 and 1, two to a line. It is left out where it would not fit.
func (v *view) qr(code string) {
	const margin = 2
	rows := strings.Split(code, "\n")
	if len(rows[0])+2*margin > v.width {
		return
	}
	dark := func(x, y int) int {
		if y < 0 || y >= len(rows) || x < 0 || x >= len(rows[y]) || rows[y][x] != '1' {
			return 0
		}
		return 1
	}
	// Without colour, the blocks are the light modules, as on the usual dark screen.
	blocks := []string{"█", "▄", "▀", " "}
	look := plain
	if v.colour {
		blocks, look = []string{" ", "▀", "▄", "█"}, plain.Foreground(lipgloss.Color("16")).Background(lipgloss.Color("231"))
	}
	for y := -1; y <= len(rows); y += 2 {
		var line strings.Builder
		for x := -margin; x < len(rows[0])+margin; x++ {
			line.WriteString(blocks[dark(x, y)+2*dark(x, y+1)])
		}
		v.line(v.paint(look, line.String()))
	}
}
