package sheet

import (
	_ "embed"
	"html/template"
	"strings"
	"sync"
	"unicode/utf8"
)

//go:embed page.html
var pageSource string

// Parsed on first use, to keep it out of start-up.
var page = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("sheet").Funcs(template.FuncMap{"allFigures": allFigures}).Parse(pageSource))
})

// HTML is the sheet as one page that loads nothing else, for a screen or a printer.
func (s Sheet) HTML() string {
	var out strings.Builder
	// The template only reads strings, and a Builder takes every write.
	_ = page().Execute(&out, s.Tidy())
	return out.String()
}

// allFigures reports whether every value is a short figure, such as "+2" or "12 / 12", that suits a box of its own.
func allFigures(rows []Row) bool {
	const longestFigure = 9
	for _, row := range rows {
		if utf8.RuneCountInString(row.Value) > longestFigure || !strings.ContainsAny(row.Value, "0123456789") {
			return false
		}
	}
	return len(rows) > 0
}
