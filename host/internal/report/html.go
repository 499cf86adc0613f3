package report

import (
	_ "embed"
	"html/template"
	"io"
	"math"
	"sync"

	"rulehost/host/internal/text"
)

//go:embed page.html
var pageSource string

var pageTemplate = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("page").Funcs(template.FuncMap{"bar": placeBar, "safe": text.Safe}).Parse(pageSource))
})

// placed is a bar's place in its cell, in percent.
type placed struct{ Left, Width float64 }

// placeBar gives nil in a section that has no bars.
func placeBar(part section, r row) *placed {
	below, above := part.extent()
	if below+above == 0 {
		return nil
	}
	percent := func(length float64) float64 { return math.Round(1000*length/(below+above)) / 10 }
	return &placed{percent(below + min(r.Bar, 0)), percent(math.Abs(r.Bar))}
}

// HTML writes a page that needs no other file and runs no script.
func HTML(out io.Writer, document Document) error {
	return pageTemplate().Execute(out, document.page())
}
