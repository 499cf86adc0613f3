package sim

import (
	"errors"
	"sync/atomic"

	"rulehost/host/internal/engine"
	"rulehost/host/internal/text"
)

// runaways counts, for all the workers of a pool, the runs that were stopped for taking too long, so that
// one endless loop is not paid for again in each of a thousand runs.
type runaways struct {
	runs, wasted atomic.Int64
	first        atomic.Pointer[error]
}

const (
	// mostWasted is in steps that ran too long. A run that took its whole budget counts for wholeBudget of them.
	mostWasted, wholeBudget = 100, 100
	// rareRunaway is the share of the runs, as one in so many, under which they are only counted as errors.
	rareRunaway = 4
)

func (r *runaways) note(err error) {
	if r == nil || !engine.IsRunaway(err) {
		return
	}
	r.first.CompareAndSwap(nil, &err)
	r.runs.Add(1)
	if r.wasted.Add(1); errors.Is(err, engine.ErrOverworked) {
		r.wasted.Add(wholeBudget)
	}
}

// tooMany reports whether it is not worth going on, after that many runs.
func (r *runaways) tooMany(begun int) bool {
	return r.wasted.Load() > mostWasted && r.runs.Load()*rareRunaway > int64(begun)
}

// stoppedError is why a pool gave up.
type stoppedError struct{ first error }

// Text is the message.
func (e stoppedError) Text() text.Text {
	return text.T("The simulation was stopped, since its runs keep taking too long:\n%s",
		"La simulation s’arrête, car ses parties durent sans cesse trop longtemps :\n%s").F(engine.Explain(e.first))
}

func (e stoppedError) Error() string { return e.Text().EN }

func (e stoppedError) Unwrap() error { return e.first }
