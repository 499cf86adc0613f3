package pack

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/mod/semver"

	"rulehost/host/internal/source"
	"rulehost/host/internal/text"
)

var (
	// versionInName finds what people and browsers add to a file's name: bard_v2, bard-1.2, bard (1), bard copy.
	versionInName = regexp.MustCompile(`(?:[-_ .]*\(?(?:v|version)?[-_ ]?(\d+(?:[._]\d+)*)\)?|[-_ ]+\(?(?:copy|copie|old|new|final)\)?)+$`)
	// writtenOut finds a definition or a patch at the start of a line.
	writtenOut = regexp.MustCompile(`(?m)^[ \t]*((?:patch\.|remove\.)?[a-z_]\w*)\s*\(?\s*["']([a-z0-9_-]+)["']`)
	digits     = regexp.MustCompile(`\d+`)
)

// Akin reports whether two ids differ by no more than a version, as bard and bard_v2 do.
func Akin(a, b string) bool {
	bare := func(id string) string { return versionInName.ReplaceAllString(text.Key(id), "") }
	return text.Key(a) == text.Key(b) || bare(a) != "" && bare(a) == bare(b)
}

// Same reports whether two packs are copies or versions of one. Names alone cannot tell, since monsters1.lua and
// monsters2.lua are two packs: unless both declare their id, they must also write out mostly the same definitions.
func Same(a, b *Pack) bool {
	sameID := text.Key(a.ID) == text.Key(b.ID)
	switch {
	case sameID && (a.Tree.Hash == b.Tree.Hash || a.declared.chunk != nil && b.declared.chunk != nil):
		return true
	case !Akin(a.ID, b.ID) && a.Tree.Hash != b.Tree.Hash:
		return false
	}
	mine, theirs, shared := a.written(sameID), b.written(sameID), 0
	for name := range mine {
		if theirs[name] {
			shared++
		}
	}
	return shared > 0 && 2*shared >= min(len(mine), len(theirs))
}

// written lists what a pack seems to define, and to patch or remove too if amendments count. It runs nothing.
func (p *Pack) written(amendments bool) map[name]bool {
	names := map[name]bool{}
	for _, f := range p.Tree.Scripts {
		for _, found := range writtenOut.FindAllStringSubmatch(f.Text, -1) {
			if word := found[1]; word != "pack" && !slices.Contains(reservedWords, word) && (amendments || !strings.Contains(word, ".")) {
				names[name{word, found[2]}] = true
			}
		}
	}
	return names
}

// CompareVersions is negative if a is the older by its version or, when neither has one, by the number that ends its name.
func CompareVersions(a, b *Pack) int {
	first, second := a.Version, b.Version
	if first == "" && second == "" {
		first, second = numberInName(a), numberInName(b)
	}
	tagged := func(version string) string { return "v" + strings.TrimLeft(version, "vV") }
	if semver.IsValid(tagged(first)) && semver.IsValid(tagged(second)) {
		return semver.Compare(tagged(first), tagged(second))
	}
	// Dates and the like compare number by number.
	return slices.CompareFunc(digits.FindAllString(first, -1), digits.FindAllString(second, -1), func(x, y string) int {
		x, y = strings.TrimLeft(x, "0"), strings.TrimLeft(y, "0")
		return cmp.Or(len(x)-len(y), strings.Compare(x, y))
	})
}

func numberInName(p *Pack) string {
	if found := versionInName.FindStringSubmatch(text.Key(p.Tree.Name)); found != nil {
		return found[1]
	}
	return ""
}

// supersedes reports whether a is the copy to load: the later version, or else the last edited. Of equal ones, a zip gives way.
func (s *Shelf) supersedes(a, b *Pack) bool {
	if a.Tree.Hash == b.Tree.Hash {
		return b.IsZip() && !a.IsZip()
	}
	return cmp.Or(CompareVersions(a, b), source.Modified(s.files, a.Tree.Path).Compare(source.Modified(s.files, b.Tree.Path))) > 0
}

// IsZip reports whether it was read from a zip.
func (p *Pack) IsZip() bool { return strings.HasSuffix(strings.ToLower(p.Tree.Path), ".zip") }

// Newest keeps one copy of each pack, in the place of the first, and says which were left out.
func (s *Shelf) Newest(packs []*Pack, same func(a, b *Pack) bool) (kept []*Pack, notices []text.Text) {
	var dropped []*Pack
	for _, p := range packs {
		switch i := slices.IndexFunc(kept, func(other *Pack) bool { return same(p, other) }); {
		case i < 0:
			kept = append(kept, p)
		case s.supersedes(p, kept[i]):
			dropped, kept[i] = append(dropped, kept[i]), p
		default:
			dropped = append(dropped, p)
		}
	}
	for _, p := range dropped {
		winner := kept[max(0, slices.IndexFunc(kept, func(other *Pack) bool { return same(p, other) }))]
		notice := text.T("The pack %s is there twice. The newer, %s, is loaded, and %s is not: you can delete it.",
			"Le pack %s est présent deux fois. Le plus récent, %s, est chargé, et %s ne l’est pas : vous pouvez le supprimer.")
		if p.Tree.Hash == winner.Tree.Hash {
			notice = text.T("The pack %s is there twice, and neither is newer. %s is loaded, and %s is not: you can delete it.",
				"Le pack %s est présent deux fois, à l’identique. %s est chargé, et %s ne l’est pas : vous pouvez le supprimer.")
		}
		notices = append(notices, notice.F(text.Clip(winner.ID), winner.located(), p.located()))
	}
	return kept, notices
}

// Replaces is Same for installed packs, among which one id is one pack.
func Replaces(a, b *Pack) bool { return text.Key(a.ID) == text.Key(b.ID) || Same(a, b) }

func (p *Pack) located() string {
	if p.Version == "" {
		return p.Tree.Path
	}
	return p.Tree.Path + " (" + p.Version + ")"
}
