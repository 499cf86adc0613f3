package sim

import (
	"cmp"
	"math"
	"slices"

	"rulehost/host/internal/rules"
	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
)

// Scene is how one encounter went. But for Reached, its figures are over the Runs that reached it.
type Scene struct {
	Name
	Runs    int     `json:"runs"`
	Reached float64 `json:"reached"`
	Lost    float64 `json:"lost"`
	// Cost is the health that the party has less on leaving, and Damage the health that it lost, healing aside.
	Cost   float64 `json:"health_cost"`
	Damage float64 `json:"damage"`
	// Falls gives each hero's chance of falling there, by id.
	Falls  map[string]float64   `json:"falls"`
	Heroes map[string]text.Text `json:"-"`
}

// sceneSums holds whole numbers only, so that the order of runs does not matter. Health is in thousandths.
type sceneSums struct {
	runs, lost   int
	cost, damage int64
	heroes       map[string]*heroSums
}

type heroSums struct {
	label         text.Text
	present, fell int
}

func (s *sceneSums) hero(id string, label text.Text) *heroSums {
	if s.heroes[id] == nil {
		s.heroes[id] = &heroSums{label: label}
	}
	hero := s.heroes[id]
	if cmp.Or(cmp.Compare(label.EN, hero.label.EN), cmp.Compare(label.FR, hero.label.FR)) < 0 {
		hero.label = label // whichever run came first
	}
	return hero
}

type sceneTally map[Name]*sceneSums

func (t sceneTally) of(name Name) *sceneSums {
	if t[name] == nil {
		t[name] = &sceneSums{heroes: map[string]*heroSums{}}
	}
	return t[name]
}

func (t sceneTally) merge(other sceneTally) {
	for name, more := range other {
		sums := t.of(name)
		sums.runs, sums.lost, sums.cost, sums.damage = sums.runs+more.runs, sums.lost+more.lost, sums.cost+more.cost, sums.damage+more.damage
		for id, theirs := range more.heroes {
			hero := sums.hero(id, theirs.label)
			hero.present, hero.fell = hero.present+theirs.present, hero.fell+theirs.fell
		}
	}
}

// scenes puts the most often reached first.
func (t sceneTally) scenes(runs int) []Scene {
	scenes := []Scene{}
	for name, sums := range t {
		n := float64(sums.runs)
		scene := Scene{Name: name, Runs: sums.runs, Reached: n / float64(runs), Lost: float64(sums.lost) / n,
			Cost: float64(sums.cost) / 1000 / n, Damage: float64(sums.damage) / 1000 / n, Falls: map[string]float64{}, Heroes: map[string]text.Text{}}
		for id, hero := range sums.heroes {
			scene.Falls[id], scene.Heroes[id] = float64(hero.fell)/float64(hero.present), hero.label
		}
		scenes = append(scenes, scene)
	}
	slices.SortFunc(scenes, func(a, b Scene) int { return cmp.Or(b.Runs-a.Runs, cmp.Compare(a.ID, b.ID)) })
	return scenes
}

// itinerary follows one run from scene to scene. All the visits to an encounter count as one.
type itinerary struct {
	visits []visit
	// current is a place in visits, or -1 between scenes; arrival tells its entity from the next one in the same slot.
	current, arrival int
	party            []member
	presences        []presence
	// changed is true once anyone's health has.
	changed bool
	sums    map[*rules.Definition]*sceneSums
}

type visit struct {
	encounter    *rules.Definition
	lost         bool
	cost, damage int64
}

type member struct {
	arrival int
	health  float64
	// visit is the last one in which he was seen, and presence his place in presences for it.
	visit, presence int
}

type presence struct {
	visit int
	id    string
	label text.Text
	fell  bool
}

func (it *itinerary) begin() {
	it.visits, it.party, it.presences = it.visits[:0], it.party[:0], it.presences[:0]
	it.current, it.arrival, it.changed = -1, 0, false
}

// look runs between steps, and as an encounter begins. What a step changed counts for the scene in which it started.
func (it *itinerary) look(w *state.World) {
	it.noteHealth(w)
	encounter, arrival := w.Entity(w.Flow.Encounter), 0
	if encounter != nil {
		arrival = encounter.Arrival
	}
	if arrival == it.arrival || w.Flow.Over != "" && it.current >= 0 {
		return
	}
	if it.current >= 0 && w.Flow.Outcome == rules.Lost {
		it.visits[it.current].lost = true
	}
	if it.current, it.arrival = -1, arrival; encounter == nil {
		return
	}
	if it.current = slices.IndexFunc(it.visits, func(v visit) bool { return v.encounter == encounter.Def }); it.current < 0 {
		it.current, it.visits = len(it.visits), append(it.visits, visit{encounter: encounter.Def})
	}
	it.noteHealth(w)
}

func (it *itinerary) noteHealth(w *state.World) {
	for _, id := range w.Creatures {
		e := w.Entity(id)
		if e.Side != rules.Party || e.Benched {
			continue
		}
		health := e.Health()
		at := slices.IndexFunc(it.party, func(m member) bool { return m.arrival == e.Arrival })
		if at >= 0 && it.party[at].health == health && it.party[at].visit == it.current {
			continue // as after most steps
		}
		health = max(min(health, mostHealth), 0)
		if at < 0 {
			at, it.party = len(it.party), append(it.party, member{arrival: e.Arrival, health: health, visit: -1})
		}
		m := &it.party[at]
		before := m.health
		if m.health = health; it.current < 0 || before <= 0 && health <= 0 {
			continue
		}
		if m.visit != it.current {
			m.visit, m.presence = it.current, it.presenceOf(e)
		}
		if before != health {
			v, loss := &it.visits[it.current], int64(math.Round(1000*(before-health)))
			v.cost, v.damage, it.changed = v.cost+loss, v.damage+max(loss, 0), true
			it.presences[m.presence].fell = it.presences[m.presence].fell || health <= 0
		}
	}
}

func (it *itinerary) presenceOf(e *state.Entity) int {
	at := slices.IndexFunc(it.presences, func(p presence) bool { return p.visit == it.current && p.id == e.Name })
	if at < 0 {
		at, it.presences = len(it.presences), append(it.presences, presence{visit: it.current, id: e.Name, label: e.Label()})
	}
	return at
}

// uneventful reports whether a look at the present position would tell all that has happened so far.
func (it *itinerary) uneventful() bool {
	return !it.changed && (len(it.visits) == 0 || len(it.visits) == 1 && it.current == 0)
}

// count adds the run, which has ended with an outcome, to a tally.
func (it *itinerary) count(into sceneTally, outcome string) {
	if it.current >= 0 && outcome == rules.Lost {
		it.visits[it.current].lost = true
	}
	for i, v := range it.visits {
		sums := it.sums[v.encounter]
		if sums == nil {
			sums = into.of(NameOf(v.encounter))
			it.sums[v.encounter] = sums
		}
		sums.runs, sums.cost, sums.damage = sums.runs+1, sums.cost+v.cost, sums.damage+v.damage
		if v.lost {
			sums.lost++
		}
		for _, p := range it.presences {
			if p.visit != i {
				continue
			}
			hero := sums.hero(p.id, p.label)
			if hero.present++; p.fell {
				hero.fell++
			}
		}
	}
}
