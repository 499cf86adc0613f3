package dice

import "math/rand/v2"

const (
	minSamples = 1000
	maxSamples = 100_000
	// Sampling is counted in plain dice; a modifier may have to sort them.
	sampleBudget = 25_000_000
	modifierCost = 10
)

// sampler is a seeded Source that counts its dice.
type sampler struct {
	random *rand.Rand
	rolled int
}

func newSampler() *sampler { return &sampler{random: rand.New(rand.NewPCG(1, 2))} }

func (s *sampler) face(d Die) (int, error) {
	s.rolled++
	return d.Min + s.random.IntN(d.faces()), nil
}

func (e *Expr) sample() (*Distribution, error) {
	s := newSampler()
	dieCost := 1 + modifierCost*e.root.longestChain()
	var rolls []Outcome
	for len(rolls) < maxSamples && s.rolled*dieCost+len(rolls)*len(e.text) < sampleBudget {
		total, err := e.Total(s.face)
		if err != nil {
			return nil, err
		}
		rolls = append(rolls, Outcome{Value: total, P: 1})
	}
	if len(rolls) < minSamples {
		return nil, newError(e.text, 0, tooBigForOdds)
	}
	return summarize(e.text, merged(rolls), len(rolls)), nil
}

// longestChain is the most modifiers that any one pool has.
func (n *node) longestChain() (longest int) {
	if n.pool != nil {
		longest = len(n.pool.modifiers)
	}
	for _, child := range n.children() {
		longest = max(longest, child.longestChain())
	}
	return longest
}
