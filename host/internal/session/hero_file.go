package session

import (
	"encoding/json"
	"maps"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"rulehost/host/internal/engine"
	"rulehost/host/internal/save"
	"rulehost/host/internal/source"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

// The formats of the files that /export writes. A lone hero keeps the first, which every release reads.
const (
	heroFormat  = 1
	partyFormat = 2
)

// heroFile holds a Hero, or else a Party with what it Shared.
type heroFile struct {
	Format int    `json:"format"`
	Game   string `json:"game"`
	// Packs are the homebrew that was loaded when it was written.
	Packs  []save.Pack            `json:"packs,omitempty"`
	Shared map[string]value.Value `json:"shared,omitempty"`
	Hero   value.Value            `json:"hero,omitzero"`
	Party  []value.Value          `json:"party,omitempty"`
	// path is where it was read.
	path string
}

func (f *heroFile) party() engine.Party {
	if f.Party == nil {
		return engine.Party{Members: []value.Value{f.Hero}}
	}
	return engine.Party{Members: f.Party, Shared: f.Shared}
}

// blame names the file in an error.
func (f *heroFile) blame(err error) error {
	return reworded(text.T("%s: %s", "%s : %s"), err, f.path)
}

func writeHeroFile(r *Request, path string, file heroFile) error {
	s := r.Session
	file.Game = s.Game.Rules.ID
	folder := s.files.Abs(filepath.Dir(s.files.Expand(path)))
	for _, p := range s.library.inUse() {
		if p.Path == "" {
			continue
		} else if relative, err := filepath.Rel(folder, p.Path); err == nil {
			p.Relative = filepath.ToSlash(relative)
		}
		file.Packs = append(file.Packs, p)
	}
	encoded, err := json.Marshal(file)
	if err != nil {
		return err
	}
	return r.writeFile(path, string(encoded)+"\n")
}

// readHeroFile checks all of a file that does not depend on the rules.
func readHeroFile(r *Request, path string) (*heroFile, error) {
	const largest = 16 << 20
	content, err := r.readFile(path, largest)
	if err != nil {
		return nil, err
	}
	file := &heroFile{path: path}
	var raw map[string]any
	notWhole := text.T("%s is not a whole file from /export.", "%s n’est pas un fichier entier issu de /exporter.").F(path)
	if err := json.Unmarshal([]byte(content), &raw); err != nil {
		return nil, text.Join("", notWhole, source.JSONFault(content, err))
	} else if raw["program"] != nil && raw["snapshot"] != nil {
		return nil, text.T("%s is a save, not a file from /export: /load it, then /export party FILE.",
			"%s est une sauvegarde, pas un fichier issu de /exporter : chargez-la avec /charger, puis /exporter party FICHIER.").F(path)
	} else if format, _ := raw["format"].(float64); format > partyFormat {
		return nil, text.T("%s was written by a newer rulehost: update this one.", "%s vient d’un rulehost plus récent : mettez celui-ci à jour.").F(path)
	} else if !slices.ContainsFunc(keysOf[heroFile](), func(key string) bool { return raw[key] != nil }) {
		return nil, notWhole
	} else if err := strayKey(raw); err != nil {
		return nil, file.blame(err)
	}
	if err := json.Unmarshal([]byte(content), file); err != nil || file.Format < 1 || file.Game == "" || (file.Hero.Type == value.List) == (file.Party != nil) ||
		len(file.party().Members) == 0 {
		return nil, text.Join("", notWhole, source.JSONFault(content, err))
	} else if err := file.party().CheckKeys(); err != nil {
		return nil, file.blame(err)
	}
	return file, nil
}

// keysOf lists the JSON keys of a struct.
func keysOf[T any]() (keys []string) {
	for field := range reflect.TypeFor[T]().Fields() {
		if key, _, _ := strings.Cut(field.Tag.Get("json"), ","); key != "" {
			keys = append(keys, key)
		}
	}
	return keys
}

// strayKey reports the first key of a file's JSON objects that decoding would pass over.
func strayKey(file map[string]any) error {
	if err := onlyKeys(file, keysOf[heroFile]()); err != nil {
		return err
	}
	packs, _ := file["packs"].([]any)
	for _, p := range packs {
		if err := onlyKeys(p, keysOf[save.Pack]()); err != nil {
			return err
		}
	}
	shared, _ := file["shared"].(map[string]any)
	return strayTag(append([]any{file["hero"], file["party"]}, slices.Collect(maps.Values(shared))...))
}

// strayTag is strayKey for a value.
func strayTag(raw any) error {
	if object, ok := raw.(map[string]any); ok {
		if err := onlyKeys(object, value.Tags); err != nil {
			return err
		} else if err := onlyKeys(object["text"], []string{"en", "fr"}); err != nil {
			return err
		}
		raw = object["map"]
	}
	items, _ := raw.([]any)
	for _, item := range items {
		if err := strayTag(item); err != nil {
			return err
		}
	}
	return nil
}

func onlyKeys(raw any, known []string) error {
	object, _ := raw.(map[string]any)
	for _, key := range slices.Sorted(maps.Keys(object)) {
		if !slices.Contains(known, key) {
			return engine.UnknownKey(key, known)
		}
	}
	return nil
}
