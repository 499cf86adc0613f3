package server

import (
	"bytes"
	"errors"
	"mime"
	"net/http"

	"github.com/skip2/go-qrcode"

	"rulehost/host"
	"rulehost/repl/internal/wire"
)

func (s *Server) getTable(c *call) {
	var lobby wire.Lobby
	if c.do(func() {
		table := s.guests.watchers[string(c.words)].seat.Table()
		lobby = wire.Lobby{Game: wire.Game(table.Game), GM: table.GM, Locked: s.record.Locked}
	}) {
		c.reply(encode(lobby))
	}
}

func (s *Server) postJoin(c *call) {
	var body struct {
		Name string `json:"name"`
	}
	var locked bool
	var err error
	key := newKey()
	if !c.read(&body) || !c.do(func() {
		var seat *host.Seat
		if locked = s.record.Locked; locked {
			return
		} else if seat, err = s.session.Join(body.Name, string(c.words)); err == nil {
			s.admit(seat, key)
			s.persist()
		}
	}) {
		return
	}
	switch refusal, _ := errors.AsType[*host.Error](err); {
	case locked:
		c.refuse(http.StatusForbidden, "The table is locked. Ask the GM to open it.", "La table est fermée. Demandez au MJ de la rouvrir.")
	case refusal != nil && refusal.Reason == host.Forbidden:
		c.refuse(http.StatusConflict, "%s", "%s", err)
	case err != nil:
		c.refuse(http.StatusBadRequest, "%s", "%s", err)
	default:
		c.reply(encode(map[string]string{"key": key}))
	}
}

func (s *Server) getCompletions(c *call) {
	const longest = 1000
	line, found := c.URL.Query().Get("line"), wire.Completions{Completions: []string{}}
	if c.do(func() {
		var words []string
		found.Head, words = s.guestOf(c).seat.Complete(line[:min(len(line), longest)])
		found.Completions = append(found.Completions, words...)
	}) {
		c.reply(encode(found))
	}
}

func (s *Server) getCatalogue(c *call) {
	catalogue := map[string][]wire.Game{}
	if c.do(func() {
		for _, kind := range []string{"creature", "thing", "encounter"} {
			listed := []wire.Game{}
			for _, def := range s.guestOf(c).seat.Definitions(kind) {
				listed = append(listed, wire.Game{ID: def.ID, Name: def.Label, Text: def.Text})
			}
			catalogue[kind+"s"] = listed
		}
	}) {
		c.reply(encode(catalogue))
	}
}

func (s *Server) getLinks(c *call) {
	var links map[string]string
	if c.mustBeGM() && c.do(func() { links = s.Invitation().Links }) {
		c.reply(encode(map[string]any{joinRole: links[joinRole], watchRole: links[watchRole], "qr": qrRows(links[joinRole])}))
	}
}

func (s *Server) getRecap(c *call) {
	s.download(c, "-recap.md", "text/markdown; charset=utf-8", func() ([]byte, error) {
		recap, err := s.guestOf(c).seat.Recap()
		return []byte(recap), err
	})
}

func (s *Server) getSave(c *call) { s.download(c, ".json", "application/json", s.session.SaveFile) }

func (s *Server) download(c *call, ending, contentType string, make func() ([]byte, error)) {
	var name string
	var content []byte
	var err error
	if !c.mustBeGM() || !c.do(func() {
		name = s.session.Game() + ending
		content, err = make()
	}) {
		return
	} else if err != nil {
		c.refuse(http.StatusConflict, "%s", "%s", err)
		return
	}
	c.out.Header().Set("Content-Type", contentType)
	c.out.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": name}))
	_, _ = c.out.Write(content) // a client that has gone is its own loss
}

// qrRows is a link's QR code with no margin, "1" being dark, or nothing for a link too long for one.
func qrRows(link string) []string {
	rows := []string{}
	code, err := qrcode.New(link, qrcode.Low)
	if err != nil {
		return rows
	}
	code.DisableBorder = true
	for _, modules := range code.Bitmap() {
		row := bytes.Repeat([]byte("0"), len(modules))
		for i, dark := range modules {
			if dark {
				row[i] = '1'
			}
		}
		rows = append(rows, string(row))
	}
	return rows
}
