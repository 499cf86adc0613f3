package host

import (
	"context"
	"slices"
	"sync"

	"rulehost/host/internal/engine"
	"rulehost/host/internal/pack"
	"rulehost/host/internal/session"
)

// Study is a hint, odds or a simulation that has yet to be worked out, from the position where it was asked for.
type Study struct {
	study   *session.Study
	spares  *spareGames
	begun   Reply
	wording wording
}

// Run gives the whole reply. Any goroutine may call it, once, while play goes on. If ctx ends, a simulation reports what is done.
func (s *Study) Run(ctx context.Context) Reply {
	reply := s.begun
	reply.Log, reply.Entries = slices.Clip(reply.Log), slices.Clip(reply.Entries)
	g, err := s.spares.take(s.study.Sources)
	if err != nil {
		s.wording.complete(&reply, session.Reply{Err: session.Classify(err)})
		return reply
	}
	defer s.spares.put(s.study.Sources, g)
	s.wording.complete(&reply, s.study.Run(ctx, g))
	return reply
}

// spareGames keeps the Lua states that studies have used, since loading the rules again takes longer than most odds.
type spareGames struct {
	sync.Mutex
	sources *pack.Sources
	games   []*engine.Game
}

func (s *spareGames) take(sources *pack.Sources) (*engine.Game, error) {
	if sources == nil {
		return nil, nil // the odds of dice need no game
	}
	s.Lock()
	if last := len(s.games) - 1; s.sources == sources && last >= 0 {
		defer s.Unlock()
		g := s.games[last]
		s.games = s.games[:last]
		return g, nil
	}
	s.Unlock()
	return sources.Load()
}

func (s *spareGames) put(sources *pack.Sources, g *engine.Game) {
	const most = 2
	s.Lock()
	defer s.Unlock()
	if s.sources != sources {
		s.sources, s.games = sources, nil
	}
	if g != nil && len(s.games) < most {
		s.games = append(s.games, g)
	}
}
