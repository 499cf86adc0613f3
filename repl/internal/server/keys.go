package server

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"sync"
	"sync/atomic"

	"golang.org/x/time/rate"
)

// The roles of keys, which are also their names in a link.
const (
	gmRole     = "gm"
	joinRole   = "join"
	watchRole  = "watch"
	playerRole = "player"
)

const (
	// A seat may make that many calls a second, and twice as many at once.
	callsASecond = 50
	// MaxWatchers is how many may wait for a change at once.
	MaxWatchers = 200
	// mostWaiting is the same for any other seat: a few tabs, and those that a bad network left behind.
	mostWaiting = 16
)

func newKey() string {
	var raw [16]byte
	_, _ = rand.Read(raw[:]) // it never fails
	return base64.RawURLEncoding.EncodeToString(raw[:])
}

// pass is what one key opens.
type pass struct {
	role string
	// guest is nil for the keys that several people share.
	guest *guest
	// revoked is closed when the key stops working.
	revoked chan struct{}
	calls   *rate.Limiter
	waiting atomic.Int32
}

func (p *pass) isRevoked() bool {
	select {
	case <-p.revoked:
		return true
	default:
		return false
	}
}

// keyring is apart from the game, so that a flood of calls is turned away without troubling it.
type keyring struct {
	sync.Mutex
	// passes are found by their keys' digests, so that the time taken tells nothing of a key.
	passes map[[sha256.Size]byte]*pass
	// screens holds each watcher's own allowance.
	screens map[string]*rate.Limiter
}

func (k *keyring) add(key, role string, g *guest) {
	k.Lock()
	defer k.Unlock()
	people := 1
	if role == watchRole {
		people = MaxWatchers / 2
	}
	if k.passes == nil {
		k.passes = map[[sha256.Size]byte]*pass{}
	}
	k.passes[sha256.Sum256([]byte(key))] = &pass{role: role, guest: g, revoked: make(chan struct{}), calls: allowance(people)}
}

func allowance(people int) *rate.Limiter {
	return rate.NewLimiter(rate.Limit(people*callsASecond), 2*people*callsASecond)
}

func (k *keyring) find(key string) *pass {
	k.Lock()
	defer k.Unlock()
	return k.passes[sha256.Sum256([]byte(key))]
}

func (k *keyring) revoke(key string) {
	k.Lock()
	defer k.Unlock()
	if digest := sha256.Sum256([]byte(key)); k.passes[digest] != nil {
		close(k.passes[digest].revoked)
		delete(k.passes, digest)
	}
}

// allows counts a call. Watchers share a key, so one who floods is first told apart by their screen.
func (k *keyring) allows(p *pass, screen string) bool {
	if p.role == watchRole {
		k.Lock()
		if k.screens == nil || len(k.screens) > 20*MaxWatchers {
			k.screens = map[string]*rate.Limiter{}
		}
		if k.screens[screen] == nil {
			k.screens[screen] = allowance(1)
		}
		own := k.screens[screen]
		k.Unlock()
		if !own.Allow() {
			return false
		}
	}
	return p.calls.Allow()
}
