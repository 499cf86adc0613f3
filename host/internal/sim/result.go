package sim

import (
	"rulehost/host/internal/rules"
	"rulehost/host/internal/text"
)

// Result is how one variant went. Its JSON is that of "rulehost sim".
type Result struct {
	Runs       int        `json:"runs"`
	WinRate    float64    `json:"win_rate"`
	CI95       [2]float64 `json:"ci95"`
	Won        int        `json:"won"`
	Lost       int        `json:"lost"`
	Fled       int        `json:"fled"`
	Unfinished int        `json:"unfinished"`
	// Errors are the first of the ErrorCount runs that failed.
	Errors     []Sample `json:"errors"`
	ErrorCount int      `json:"error_count"`
	// The means, like WinRate, are over the runs that did not fail. Health is that of the whole party, the fallen counting for 0.
	MeanTurns  float64 `json:"mean_turns"`
	MeanHealth float64 `json:"mean_health"`
	// Best and Worst are nil if every run failed.
	Best    *Sample  `json:"best"`
	Worst   *Sample  `json:"worst"`
	Endings []Ending `json:"endings"`
	Scenes  []Scene  `json:"scenes"`
	Uses    []Use    `json:"usage"`
	Turns   []Bin    `json:"turns"`
	Health  []Bin    `json:"health"`

	// Difference is nil for the first variant.
	Difference *Difference `json:"difference,omitempty"`
	// Ranked is what the party was given, or what was Removed from the game.
	// The rules refused a gift in Refused runs, the first time because of Refusal.
	Removed bool      `json:"-"`
	Ranked  Name      `json:"-"`
	Refused int       `json:"-"`
	Refusal text.Text `json:"-"`
}

// Name stands for a definition.
type Name struct {
	Kind  string    `json:"kind"`
	ID    string    `json:"id"`
	Label text.Text `json:"-"`
}

// NameOf gives the empty Name for nil.
func NameOf(def *rules.Definition) Name {
	if def == nil {
		return Name{}
	}
	return Name{def.Kind.ID, def.ID, def.Name()}
}

// Sample is one run.
type Sample struct {
	Seed    uint64  `json:"seed,string"`
	Outcome string  `json:"outcome"`
	Turns   int     `json:"turns"`
	Health  float64 `json:"health"`
	// Message is Fault in English.
	Message string    `json:"message,omitempty"`
	Fault   text.Text `json:"-"`
}

// Ending counts the runs that ended one way in one place.
type Ending struct {
	Outcome   string `json:"outcome"`
	Encounter Name   `json:"encounter"`
	Foes      []Name `json:"foes,omitempty"`
	Runs      int    `json:"runs"`
}

// Bin counts the runs that ended with one value. Values keep three significant digits.
type Bin struct {
	Value int `json:"value"`
	Runs  int `json:"runs"`
}

// Difference is a variant less the first one, seed by seed.
type Difference struct {
	Wins Gap `json:"win_rate"`
	// Gained counts the seeds that only the variant won, and Dropped those that only the first one did.
	Gained  int `json:"gained"`
	Dropped int `json:"dropped"`
	Health  Gap `json:"health"`
	Turns   Gap `json:"turns"`
	// Spoilt counts the seeds on which either failed. If there is any, no gap is Significant.
	Spoilt int `json:"failed"`
}

// Gap is a mean difference. P is how often chance alone would give one as wide, and it is Significant under 5%.
type Gap struct {
	Mean        float64    `json:"mean"`
	CI95        [2]float64 `json:"ci95"`
	P           float64    `json:"p"`
	Significant bool       `json:"significant"`
}
