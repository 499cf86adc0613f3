package server

import (
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"net"
	"net/http"
	"path"
	"slices"
	"strings"

	"golang.org/x/text/language"

	"rulehost/host"
	"rulehost/repl/internal/page"
	"rulehost/repl/internal/wire"
)

const largestBody = 128 << 10

// contentPolicy lets the page load nothing but its own files, and run no script that is in its markup.
const contentPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; connect-src 'self'; " +
	"base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

func (s *Server) routes() http.Handler {
	seats, anyone := []string{gmRole, playerRole, watchRole}, []string{gmRole, playerRole, watchRole, joinRole}
	mux := http.NewServeMux()
	for pattern, route := range map[string]struct {
		roles  []string
		handle func(*call)
	}{
		"GET /api/table":     {anyone, s.getTable},
		"POST /api/join":     {[]string{joinRole}, s.postJoin},
		"GET /api/view":      {seats, s.getView},
		"POST /api/send":     {seats, s.postSend},
		"GET /api/complete":  {seats, s.getCompletions},
		"GET /api/catalogue": {seats, s.getCatalogue},
		"GET /api/menu":      {seats, s.getMenu},
		"GET /api/links":     {seats, s.getLinks},
		"GET /api/recap":     {seats, s.getRecap},
		"GET /api/save":      {seats, s.getSave},
	} {
		mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
			if c := s.admitCall(w, r, route.roles); c != nil {
				route.handle(c)
			}
		})
	}
	mux.Handle("GET /", pageFiles())
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		for name, value := range map[string]string{"Content-Security-Policy": contentPolicy, "X-Content-Type-Options": "nosniff",
			"Referrer-Policy": "no-referrer", "Cache-Control": "no-store"} {
			w.Header().Set(name, value)
		}
		// A proxy may pass the public path on, or take it off.
		switch path := s.address.path; {
		case path != "" && r.URL.Path == path:
			http.Redirect(w, r, path+"/", http.StatusFound)
		case path != "" && strings.HasPrefix(r.URL.Path, path+"/"):
			http.StripPrefix(path, mux).ServeHTTP(w, r)
		default:
			mux.ServeHTTP(w, r)
		}
	})
}

// pageFiles sets the types itself, since some systems' tables call a script plain text, which a browser would not run.
func pageFiles() http.Handler {
	files := http.FileServerFS(page.Files)
	types := map[string]string{".js": "text/javascript; charset=utf-8", ".css": "text/css; charset=utf-8", ".svg": "image/svg+xml"}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasSuffix(r.URL.Path, "/") && r.URL.Path != "/" {
			http.NotFound(w, r)
			return
		} else if known := types[path.Ext(r.URL.Path)]; known != "" {
			w.Header().Set("Content-Type", known)
		}
		files.ServeHTTP(w, r)
	})
}

// call is a request that has shown a key.
type call struct {
	*http.Request
	server *Server
	out    http.ResponseWriter
	pass   *pass
	words  words
}

var languages = language.NewMatcher([]language.Tag{language.English, language.French})

func (s *Server) admitCall(w http.ResponseWriter, r *http.Request, roles []string) *call {
	_, matched := language.MatchStrings(languages, r.Header.Get("Accept-Language"))
	c := &call{Request: r, server: s, out: w, words: []words{"en", "fr"}[matched]}
	if scheme, key, _ := strings.Cut(r.Header.Get("Authorization"), " "); strings.EqualFold(scheme, "Bearer") {
		c.pass = s.keys.find(strings.TrimSpace(key))
	}
	switch {
	case c.pass == nil || !slices.Contains(roles, c.pass.role):
		c.refuseKey()
	case !s.keys.allows(c.pass, cmp.Or(c.screen(), r.RemoteAddr)):
		w.Header().Set("Retry-After", "1")
		c.refuse(http.StatusTooManyRequests, "That is too many calls at once: slow down.", "Cela fait trop d’appels à la fois : ralentissez.")
	default:
		return c
	}
	return nil
}

func (c *call) screen() string {
	const longest = 64
	screen := c.Header.Get("Rulehost-Screen")
	return screen[:min(len(screen), longest)]
}

// viewer tells one watcher from another, as well as can be done for a program that names no screen.
func (c *call) viewer() string {
	machine, _, _ := net.SplitHostPort(c.RemoteAddr)
	return cmp.Or(c.screen(), machine+" "+string(c.words))
}

func (c *call) refuseKey() {
	c.out.Header().Set("WWW-Authenticate", "Bearer")
	c.refuse(http.StatusUnauthorized, "This link does not work, or no longer does. Ask for a new one.", "Ce lien ne fonctionne pas, ou plus. Demandez-en un autre.")
}

func (c *call) refuse(status int, en, fr string, args ...any) {
	c.out.Header().Set("Content-Type", "application/json")
	c.out.WriteHeader(status)
	_, _ = c.out.Write(encode(wire.Refusal{Error: host.Safe(c.words.say(en, fr, args...))})) // a client that has gone is its own loss
}

func (c *call) reply(body []byte) {
	c.out.Header().Set("Content-Type", "application/json")
	_, _ = c.out.Write(body) // likewise
}

func (c *call) mustBeGM() bool {
	if c.pass.role != gmRole {
		c.refuse(http.StatusForbidden, "That is for the GM.", "C’est réservé au MJ.")
	}
	return c.pass.role == gmRole
}

// do runs a job with the game, unless the key was revoked while it waited. If it reports false, the call has been answered.
func (c *call) do(job func()) bool {
	revoked := false
	done := c.server.Do(func() {
		if revoked = c.pass.isRevoked(); !revoked {
			job()
		}
	})
	if revoked {
		c.refuseKey()
	} else if !done {
		c.refuse(http.StatusServiceUnavailable, "The table could not answer. Try again.", "La table n’a pas pu répondre. Réessayez.")
	}
	return done && !revoked
}

// read takes the body as JSON. If it reports false, the call has been answered.
func (c *call) read(into any) bool {
	body, err := io.ReadAll(http.MaxBytesReader(c.out, c.Body, largestBody))
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		c.refuse(http.StatusRequestEntityTooLarge, "A call may hold 128 KiB at most.", "Un appel contient au plus 128 Kio.")
		return false
	} else if err != nil || json.Unmarshal(body, into) != nil {
		c.refuse(http.StatusBadRequest, `The body is a JSON object of strings, such as {"line": "1"} or {"name": "Ann"}.`,
			`Le corps est un objet JSON de chaînes, comme {"line": "1"} ou {"name": "Ann"}.`)
		return false
	}
	return true
}
