package state

// The templates of the lines of style Beat. The blanks are the round, then those given here. A fight's end has
// its outcome as its template.
const (
	BeatFight = "fight" // the foes in sight
	BeatJoin  = "join"  // who came into the fight
	// BeatBlow is a loss of health that everyone could count.
	BeatBlow = "blow" // who, the amount, the name of the field, and by whom if that is known
	BeatDown = "down" // who, and by whom if that is known
	// BeatLow and BeatRise are for the party and its allies: badly hurt, and back on their feet.
	BeatLow  = "low"  // who
	BeatRise = "rise" // who
	BeatGain = "gain" // who, what, and how many of it they now hold
	// BeatShare is a gain in a field that travels with the party.
	BeatShare = "share" // the name of the field, and the amount
)
