package pack

import (
	"cmp"
	"slices"
	"strings"

	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

// Contents is what one pack does to its game, in the order of its files. What is derived from it is left out.
type Contents struct{ Adds, Patches, Removes []value.Name }

// Contents loads the packs to learn what each declares. One with faults gives as much as could be run.
func (s *Sources) Contents() map[*Pack]Contents {
	l, all := s.load(), map[*Pack]Contents{}
	for _, p := range s.Packs {
		declared := cmp.Or(l.declaredBy[p], &declared{})
		names := func(drafts []*draft, less []value.Name) (list []value.Name) {
			seen := map[value.Name]bool{}
			for _, name := range less {
				seen[name] = true
			}
			for _, d := range drafts {
				if name := (value.Name{Kind: d.kind, ID: d.id}); !seen[name] {
					list, seen[name] = append(list, name), true
				}
			}
			return list
		}
		adds := names(declared.defined, nil)
		all[p] = Contents{adds, names(declared.patched, adds), names(declared.removed, nil)}
	}
	return all
}

// declared is what the files of one pack asked for.
type declared struct{ defined, patched, removed []*draft }

// credit is where to note a declaration of the pack that is running.
func (l *loader) credit() *declared {
	if l.declaredBy[l.running] == nil {
		l.declaredBy[l.running] = &declared{}
	}
	return l.declaredBy[l.running]
}

// Lines says it in up to three lines, such as "adds spell: hymn, dirge; weapon: lute".
func (c Contents) Lines() (lines []text.Text) {
	verbs := []text.Text{text.T("adds %s", "ajoute %s"), text.T("patches %s", "modifie %s"), text.T("removes %s", "retire %s")}
	for i, names := range [][]value.Name{c.Adds, c.Patches, c.Removes} {
		if len(names) > 0 {
			lines = append(lines, verbs[i].F(byKind(names)))
		}
	}
	return lines
}

func byKind(names []value.Name) text.Text {
	const mostShown = 30
	var kinds []string
	ids := map[string][]string{}
	for _, name := range names {
		if ids[name.Kind] == nil {
			kinds = append(kinds, name.Kind)
		}
		ids[name.Kind] = append(ids[name.Kind], name.ID)
	}
	var groups []text.Text
	for _, kind := range kinds {
		shown := ids[kind][:min(len(ids[kind]), mostShown)]
		group := text.T("%s: %s", "%s : %s").F(kind, strings.Join(shown, ", "))
		if more := len(ids[kind]) - len(shown); more > 0 {
			group = text.T("%s and %d more", "%s et %d de plus").F(group, more)
		}
		groups = append(groups, group)
	}
	return text.T(text.Join("; ", groups...).EN, text.Join(" ; ", groups...).FR)
}

// Title is its id, its version and its author, as in "bard 1.2, by Ann".
func (p *Pack) Title() text.Text {
	title := text.Plain(strings.TrimSpace(p.ID + " " + p.Version))
	if p.Author.Empty() {
		return title
	}
	return text.T("%s, by %s", "%s, de %s").F(title, p.Author)
}

// creditText is a manifest's author, version or licence, which may be written as a number or a list, on one line.
func creditText(v value.Value) text.Text {
	var parts []text.Text
	items := v.Items()
	if v.Type != value.List {
		items = []value.Value{v}
	}
	for _, item := range items {
		if slices.Contains([]value.Type{value.String, value.Text, value.Number}, item.Type) {
			parts = append(parts, item.Text())
		}
	}
	whole := text.Join(", ", parts...)
	oneLine := func(s string) string { return strings.Join(strings.Fields(text.Safe(s)), " ") }
	return text.T(oneLine(whole.EN), oneLine(whole.FR))
}
