package server

import (
	"bytes"
	"encoding/json"
	"errors"
	"io/fs"
	"maps"
	"slices"

	"rulehost/host"
)

// recordName is the file of the last shared table. It holds the keys, so it is private, and no save.
const recordName = "table.json"

// Earlier is what is kept of a table, to reopen it.
type Earlier struct {
	Format int `json:"format"`
	// Save names its automatic save, and Sharing is as in host.Config.
	Save    string  `json:"save"`
	Sharing string  `json:"sharing"`
	Options Options `json:"address"`
	// Sittings counts the times that it was opened, so that no two give a view the same version.
	Sittings int64 `json:"sittings"`
	Locked   bool  `json:"locked"`
	// Keys are by role, and PlayerKeys by name.
	Keys       map[string]string `json:"keys"`
	PlayerKeys map[string]string `json:"player_keys"`
	Seats      json.RawMessage   `json:"seats"`
	GMLang     string            `json:"gm_lang,omitempty"`
	// Labels are those of the latest lines that changed a seat but not the game, whose save has the others.
	Labels []string `json:"labels"`
}

const recordFormat = 1

// Last reads the last shared table.
func Last(store host.Store, lang string) (*Earlier, error) {
	w := words(lang)
	raw, err := fs.ReadFile(store, recordName)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, errors.New(w.say("There is no shared table to resume. rulehost serve opens one.", "Il n’y a pas de table partagée à reprendre. rulehost serve en ouvre une."))
	}
	var earlier Earlier
	if err == nil {
		err = json.Unmarshal(bytes.TrimPrefix(raw, []byte("\uFEFF")), &earlier)
	}
	const shortestKey = 22
	short := func(key string) bool { return len(key) < shortestKey }
	switch {
	case earlier.Format > recordFormat:
		return nil, errors.New(w.say("The last table was opened by a newer rulehost: update this one.", "La dernière table vient d’un rulehost plus récent : mettez celui-ci à jour."))
	case err != nil || earlier.Format < 1 || earlier.Sharing == "" || short(earlier.Keys[gmRole]) || short(earlier.Keys[joinRole]) || short(earlier.Keys[watchRole]) ||
		slices.ContainsFunc(slices.Collect(maps.Values(earlier.PlayerKeys)), short):
		return nil, errors.New(w.say("%s, in rulehost's folder, is damaged, so the old links are lost. The game is not: /saves lists it, and rulehost serve --load SAVE shares it again.",
			"%s, dans le dossier de rulehost, est endommagé : les anciens liens sont perdus. Pas la partie : /sauvegardes la montre, et rulehost serve --load SAUVEGARDE la partage de nouveau.", recordName))
	}
	return &earlier, nil
}

// record is the table as it is now, with where it is kept.
type record struct {
	Earlier
	store   host.Store
	written []byte
	// failure is why it could not be written last time.
	failure string
}

func newRecord(store host.Store, earlier *Earlier) record {
	r := record{store: store, Earlier: Earlier{Keys: map[string]string{gmRole: newKey(), joinRole: newKey(), watchRole: newKey()}}}
	if earlier != nil {
		r.Earlier = *earlier
	}
	if r.Format, r.Sittings = recordFormat, r.Sittings+1; r.PlayerKeys == nil {
		r.PlayerKeys = map[string]string{}
	}
	return r
}

func (r *record) remember(label string) {
	const most = 256
	r.Labels = append(r.Labels[max(len(r.Labels)-most, 0):], label)
}

// persist writes the record if it has changed. It comes before any reply, so that what is acknowledged outlives a crash.
func (s *Server) persist() {
	r := &s.record
	// The session tells the GM by itself when the game's save fails.
	r.Save, r.Seats, _ = s.session.Checkpoint()
	if r.Sharing = "cooperative"; s.guests.gm.seat.Table().GM {
		r.Sharing = "gm"
	}
	encoded, err := json.Marshal(r.Earlier)
	if err == nil && !bytes.Equal(encoded, r.written) {
		err = r.store.WriteFile(recordName, encoded, 0o600)
	}
	if err == nil {
		r.written, r.failure = encoded, ""
	} else if r.failure != err.Error() {
		r.failure = err.Error()
		s.notify(words(s.session.Lang()).say("The table's links and seats could not be saved (%v). Play goes on, but --resume may not find them.",
			"Impossible de sauvegarder les liens et les places de la table (%v). La partie continue, mais --resume risque de ne pas les retrouver.", err))
	}
}
