package report

import (
	"encoding/json"
	"io"
	"strings"

	"rulehost/host/internal/lab"
	"rulehost/host/internal/text"
)

// Heading is what every report says of how its figures were found.
type Heading struct {
	Lang text.Lang `json:"-"`
	// Game is the game's id, or empty for a simulation within a game, which has no seed. Title names it with its encounter.
	Game  string    `json:"game"`
	Title text.Text `json:"-"`
	Bot   string    `json:"bot"`
	Seed  uint64    `json:"seed,string"`
	// Interrupted is true when the work was stopped early.
	Interrupted bool `json:"interrupted"`
	// Installed names the packs that were played because they are in the user's folder.
	Installed []string `json:"installed,omitempty"`
	// Changes are the settings that patched definitions.
	Changes []string `json:"patches,omitempty"`
}

func (h *Heading) conditions() string {
	s := speaker{h.Lang}
	line := s.say("Bot: %s.", "Bot : %s.", h.Bot)
	if h.Game != "" {
		line += s.say(" Seed: %d.", " Graine : %d.", h.Seed)
	}
	if len(h.Changes) > 0 {
		line += s.say(" With %s.", " Avec %s.", strings.Join(h.Changes, ", "))
	}
	if len(h.Installed) > 0 {
		line += s.say(" Installed packs: %s.", " Packs installés : %s.", strings.Join(h.Installed, ", "))
	}
	return text.Safe(line)
}

// Document is a report of any command.
type Document interface {
	// Text lays it out in 80 columns. Commands and faults are never wrapped, so that they can be copied.
	Text() string
	// Facts is what its JSON holds. It is the same in every language.
	Facts() any
	page() page
}

// page is a report as the web shows it, with the answer first.
type page struct {
	Lang            text.Lang
	Title, Subtitle string
	Sections        []section
}

// JSON writes one object on one line.
func JSON(out io.Writer, facts any) error {
	var encoded strings.Builder
	encoder := json.NewEncoder(&encoded)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(facts); err != nil {
		return err
	}
	// JSON escapes only the controls of ASCII.
	_, err := io.WriteString(out, text.Safe(encoded.String()))
	return err
}

// Journal is what a study in Lua printed, and the reports that it asked for.
type Journal struct {
	Lang    text.Lang
	Name    string
	Output  []string
	Reports []Document
}

// Text is what was printed.
func (j *Journal) Text() string {
	return strings.Join(append(j.Output[:len(j.Output):len(j.Output)], ""), "\n")
}

// Facts has the lines, and the facts of each report.
func (j *Journal) Facts() any {
	results := []any{}
	for _, one := range j.Reports {
		results = append(results, one.Facts())
	}
	return map[string]any{"output": append([]string{}, j.Output...), "results": results}
}

func (j *Journal) page() page {
	s := speaker{j.Lang}
	whole := page{Lang: j.Lang, Title: text.Safe(j.Name), Sections: []section{{Title: s.say("What the study printed", "Ce que l’étude a affiché"), Notes: []note{{Verbatim: j.Text()}}}}}
	for _, one := range j.Reports {
		inner := one.page()
		whole.Sections = append(append(whole.Sections, section{Title: inner.Title, Lead: inner.Subtitle}), inner.Sections...)
	}
	return whole
}

// failures is empty if there are none.
func (s speaker) failures(what string, f lab.Failures) section {
	if f.Count == 0 {
		return section{}
	}
	return section{Title: s.say("Runs that failed with %s: %s", "Parties en erreur avec %s : %s", what, s.count(f.Count)), Notes: []note{{Verbatim: f.Fault.In(s.lang)}}}
}

func isEmpty(part section) bool { return part.Lead == "" && len(part.Rows)+len(part.Notes) == 0 }
