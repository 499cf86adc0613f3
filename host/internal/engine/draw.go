package engine

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

// Draw gives the place of an item taken at random, or named by a person who drew a real one. The list is not empty,
// and known says who may look through it. The order of the items makes no difference to which comes.
func (dc *Dice) Draw(items []value.Value, who ID, known *state.Audience) int {
	dc.MustAct()
	dc.Scripts.Charge(10 * len(items))
	labels, places := make([]text.Text, len(items)), make([]int, len(items))
	for i, item := range items {
		labels[i], places[i] = dc.Log.Words(item), i
	}
	slices.SortStableFunc(places, func(a, b int) int {
		return cmp.Or(cmp.Compare(items[a].Type, items[b].Type), cmp.Compare(numberIn(items[a]), numberIn(items[b])), strings.Compare(labels[a].EN, labels[b].EN))
	})
	for dc.Chance == nil && dc.byHand(who, known.Within(dc.Secrets.current())) {
		q := dc.drawQuestion(items, labels, places)
		q.Who, q.For = who, known
		if answer, answered := dc.Questions.nextInput(q); answered {
			if place := q.valueOf(answer); !place.IsNil() {
				dc.Secrets.Exposures++
				return place.Int()
			}
			break
		}
	}
	return places[dc.Random("", len(items))]
}

func numberIn(v value.Value) float64 {
	if v.Type == value.Number {
		return v.Num
	}
	return 0
}

// drawQuestion offers each different item once, and then leaves it to the machine.
func (dc *Dice) drawQuestion(items []value.Value, labels []text.Text, places []int) *Question {
	q := &Question{Kind: ChoiceQuestion, Prompt: text.T("What was drawn? (or type roll)", "Qu’a-t-on tiré ? (ou tapez lancer)")}
	taken := map[string]bool{RollForMe: true}
	for i, place := range places {
		if i > 0 && labels[place] == labels[places[i-1]] {
			continue
		}
		item := items[place]
		option := Option{ID: cmp.Or(item.Get("id").Str(), item.Name().ID, text.Key(labels[place].In(text.English))), Label: labels[place], Value: value.OfInt(place)}
		if e := dc.Entity(item.Entity()); e != nil {
			option.ID = e.Word()
		} else if name := item.Get("name"); !name.IsNil() {
			option.Label = dc.Log.Words(name)
		}
		if option.ID == "" || taken[option.ID] {
			option.ID += "_" + strconv.Itoa(i+1)
		}
		q.Options, taken[option.ID] = append(q.Options, option), true
	}
	q.Options = append(q.Options, Option{ID: RollForMe, Label: text.T("Draw for me", "Tirer pour moi"), Aliases: []string{"lancer", "draw", "tirer"}})
	return q
}
