// Package client sits at a shared table over HTTP, with the same calls as the page.
package client

import (
	"bytes"
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"rulehost/host"
	"rulehost/repl/internal/wire"
)

// Client is one seat. Its calls may be made from several goroutines.
type Client struct {
	// Terminal is set, before any line is sent, if a person types them at one.
	Terminal bool

	base, key, screen, lang string
	http                    *http.Client
}

// Refusal is a status other than 200.
type Refusal struct {
	Status  int
	Message string
}

func (r *Refusal) Error() string { return r.Message }

// ErrLink is the error for what is not a table's link.
var ErrLink = errors.New("not a link")

// Open reads a link, and reports whether it is the one to join with.
func Open(link, lang string) (c *Client, toJoin bool, err error) {
	parsed, err := url.Parse(strings.Trim(link, " <>\"'"))
	if err != nil || parsed.Scheme != "http" && parsed.Scheme != "https" || parsed.Host == "" {
		return nil, false, ErrLink
	}
	role, key, _ := strings.Cut(parsed.Fragment, "=")
	if key == "" {
		return nil, false, ErrLink
	}
	parsed.Fragment, parsed.RawQuery = "", ""
	// A redirect could carry a line elsewhere.
	direct := &http.Client{Timeout: 2 * time.Minute, CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}
	return &Client{base: strings.TrimRight(parsed.String(), "/"), key: key, screen: rand.Text(), lang: lang, http: direct}, role == "join", nil
}

// Join takes a player's seat, and gives the link that leads back to it.
func (c *Client) Join(ctx context.Context, name string) (link string, err error) {
	var joined struct{ Key string }
	if err := c.call(ctx, "join", map[string]string{"name": name}, &joined); err != nil {
		return "", err
	}
	c.key = joined.Key
	return c.base + "/#player=" + url.PathEscape(c.key), nil
}

// View is the seat's view, with its latest lines.
func (c *Client) View(ctx context.Context) (view wire.View, err error) {
	return view, c.call(ctx, "view", nil, &view)
}

// After is the view with the lines that follow a version. With wait, it comes at the next change.
func (c *Client) After(ctx context.Context, version int64, wait bool) (view wire.View, err error) {
	query := "view?after=" + strconv.FormatInt(version, 10)
	if !wait {
		query += "&wait=no"
	}
	err = c.call(ctx, query, nil, &view)
	return view, err
}

// Send plays a line once, however often it has to be sent.
func (c *Client) Send(ctx context.Context, askID, line string) (view wire.View, err error) {
	const tries = 4
	sent := wire.Send{Line: line, Ask: askID, ID: rand.Text(), Terminal: c.Terminal}
	for try := range tries {
		err = c.call(ctx, "send", sent, &view)
		if refusal, refused := errors.AsType[*Refusal](err); err == nil || ctx.Err() != nil || refused && refusal.Status != http.StatusTooManyRequests {
			break
		}
		time.Sleep(time.Duration(try) * 300 * time.Millisecond)
	}
	return view, err
}

// Complete gives the words that could end a line.
func (c *Client) Complete(ctx context.Context, line string) (found wire.Completions, err error) {
	err = c.call(ctx, "complete?line="+url.QueryEscape(line), nil, &found)
	return found, err
}

func (c *Client) call(ctx context.Context, route string, body, into any) error {
	const largest = 64 << 20
	method, sent := http.MethodGet, []byte(nil)
	if body != nil {
		method = http.MethodPost
		sent, _ = json.Marshal(body) // it holds only strings
	}
	request, err := http.NewRequestWithContext(ctx, method, c.base+"/api/"+route, bytes.NewReader(sent))
	if err != nil {
		return err
	}
	request.Header = http.Header{"Authorization": {"Bearer " + c.key}, "Accept-Language": {c.lang}, "Rulehost-Screen": {c.screen}, "Content-Type": {"application/json"}}
	response, err := c.http.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	decoder := json.NewDecoder(io.LimitReader(response.Body, largest))
	if response.StatusCode == http.StatusOK {
		return decoder.Decode(into)
	}
	var refusal wire.Refusal
	_ = decoder.Decode(&refusal) // a proxy answers in its own way
	return &Refusal{response.StatusCode, host.Safe(cmp.Or(refusal.Error, response.Status))}
}
