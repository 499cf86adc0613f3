package lab

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/mat"
)

// observation is a height at a place, with the inverse of its variance.
type observation struct{ x, y, weight float64 }

// oddsAt puts a series of wins on the scale of log-odds, where the curve of a win rate is close to a line.
func oddsAt(x float64, wins series) observation {
	total := wins.total()
	won, lost := total.Sum+0.5, float64(total.Count)-total.Sum+0.5
	return observation{x, math.Log(won / lost), won * lost / (won + lost)}
}

func logistic(logOdds float64) float64 { return 1 / (1 + math.Exp(-logOdds)) }

// polynomial has its terms in a variable that goes from -1 to 1 over the places that it was fitted to.
type polynomial struct {
	terms         []float64
	centre, reach float64
}

func (p polynomial) at(x float64) (y float64) {
	for _, term := range slices.Backward(p.terms) {
		y = y*(x-p.centre)/p.reach + term
	}
	return y
}

// fit is weighted least squares. It also gives the weighted sum of squares that is left, and false if the places are too few.
func fit(seen []observation, degree int) (p polynomial, misfit float64, ok bool) {
	if len(seen) <= degree {
		return p, 0, false
	}
	low, high := seen[0].x, seen[0].x
	for _, o := range seen {
		low, high = min(low, o.x), max(high, o.x)
	}
	if p.centre, p.reach = (low+high)/2, (high-low)/2; p.reach == 0 {
		return p, 0, false
	}
	design, heights := mat.NewDense(len(seen), degree+1, nil), mat.NewVecDense(len(seen), nil)
	for i, o := range seen {
		heights.SetVec(i, math.Sqrt(o.weight)*o.y)
		for power := range degree + 1 {
			design.Set(i, power, math.Sqrt(o.weight)*math.Pow((o.x-p.centre)/p.reach, float64(power)))
		}
	}
	var terms mat.VecDense
	if terms.SolveVec(design, heights) != nil {
		return p, 0, false
	}
	p.terms = terms.RawVector().Data
	for _, o := range seen {
		misfit += o.weight * math.Pow(o.y-p.at(o.x), 2)
	}
	return p, misfit, true
}

// smoothest is the polynomial that Akaike's criterion prefers. It reports false if none fits, as with a staircase.
func smoothest(seen []observation) (best polynomial, ok bool) {
	const highestDegree = 3
	least := math.Inf(1)
	for degree := 1; degree <= min(highestDegree, len(seen)-2); degree++ {
		p, misfit, fitted := fit(seen, degree)
		spare := float64(len(seen) - degree - 1)
		if score := misfit + 2*float64(degree); fitted && score < least && misfit < spare+4*math.Sqrt(2*spare) {
			best, least, ok = p, score, true
		}
	}
	return best, ok
}
