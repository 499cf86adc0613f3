package cards

import (
	_ "embed"
	"html/template"
	"math"
	"strings"
	"sync"
	"unicode/utf8"

	"rulehost/host/internal/text"
)

//go:embed page.html
var pageSource string

// Parsed on first use, to keep it out of start-up.
var page = sync.OnceValue(func() *template.Template {
	say := func(lang, en, fr string) string {
		in, _ := text.ParseLang(lang)
		return text.T(en, fr).In(in)
	}
	return template.Must(template.New("cards").Funcs(template.FuncMap{"faces": faces, "say": say}).Parse(pageSource))
})

// HTML is the deck as one page, which has no script and loads nothing else.
func (d Deck) HTML() (string, error) {
	var out strings.Builder
	err := page().Execute(&out, d)
	return out.String(), err
}

// face is one printed card. A definition that is too long for one goes on to the next.
type face struct {
	Card
	// Size is that of its text, in points.
	Size     float64
	Part, Of int
}

// The room on a card, in points, and the share of its size that a letter and a line take. These follow page.html,
// and allow for a wide font, since the page cannot measure its own text without a script.
const (
	bodyWidth, bodyHeight   = 156.0, 178.0
	nameLine, nameLetters   = 14.0, 18
	figureRow, figuresInRow = 35.0, 4
	letterWidth, lineHeight = 0.56, 1.3
	longestName             = 100
)

// sizes are tried from the largest.
var sizes = []float64{11, 10, 9, 8, 7}

// faces sets a card in the largest size at which it fits, or else on several.
func faces(card Card) []face {
	if name := []rune(card.Name); len(name) > longestName {
		card.Name, card.Text = string(name[:longestName])+"…", card.Name+"\n"+card.Text
	}
	for _, size := range sizes {
		if whole := (face{Card: card, Size: size}); whole.fits() {
			return []face{whole}
		}
	}
	blank := face{Card: Card{ID: card.ID, Name: card.Name, Patched: card.Patched}, Size: sizes[len(sizes)-1]}
	all := []face{blank}
	// put adds something to the last face or, if that would overflow, to a new one.
	put := func(add func(*face)) {
		tried := all[len(all)-1]
		if add(&tried); !tried.fits() {
			tried, all = blank, append(all, blank)
			add(&tried)
		}
		all[len(all)-1] = tried
	}
	for _, figure := range card.Figures {
		put(func(f *face) { f.Figures = append(f.Figures, figure) })
	}
	for _, piece := range pieces(card.Text) {
		put(func(f *face) { f.Text += piece })
	}
	for _, row := range card.Rows {
		for i, piece := range pieces(row.Value) {
			put(func(f *face) {
				if last := len(f.Rows) - 1; i > 0 && last >= 0 {
					f.Rows = append(f.Rows[:last:last], Row{row.Label, f.Rows[last].Value + piece})
				} else {
					f.Rows = append(f.Rows, Row{row.Label, piece})
				}
			})
		}
	}
	for i := range all {
		all[i].Part, all[i].Of = i+1, len(all)
	}
	return all
}

// pieces cuts a text after each space, and within a word that is longer than a few lines.
func pieces(s string) (cut []string) {
	const longest = 80
	start, letters := 0, 0
	for i, r := range s {
		if letters++; r == ' ' || r == '\n' || letters == longest {
			end := i + utf8.RuneLen(r)
			cut, start, letters = append(cut, s[start:end]), end, 0
		}
	}
	return append(cut, s[start:])
}

func (f face) fits() bool {
	perLine := int(bodyWidth / (f.Size * letterWidth))
	height := nameLine*float64(lines(f.Name, nameLetters)-1) + figureRow*math.Ceil(float64(len(f.Figures))/figuresInRow)
	if f.Text != "" {
		height += f.Size * (lineHeight*float64(lines(f.Text, perLine)) + 0.6)
	}
	for _, row := range f.Rows {
		height += f.Size * (lineHeight*float64(lines(row.Label+"  "+row.Value, perLine))*0.9 + 0.3)
	}
	return height <= bodyHeight
}

// lines is how many a text takes when it is wrapped between words.
func lines(s string, perLine int) (count int) {
	for paragraph := range strings.SplitSeq(s, "\n") {
		used := 0
		for word := range strings.SplitSeq(paragraph, " ") {
			letters := utf8.RuneCountInString(word)
			if used > 0 && used+letters > perLine {
				count, used = count+1, 0
			}
			count, used = count+max(letters-1, 0)/perLine, used+max(letters-1, 0)%perLine+2
		}
		count++
	}
	return count
}
