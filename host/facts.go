package host

import "rulehost/host/dice"

// Entry is a Line with the facts behind it, as far as the seat may know them.
type Entry struct {
	Text  string `json:"text"`
	Style string `json:"style"`
	// Secret is true when not everyone is shown it. For the GM, To then lists the creatures and players who are.
	Secret bool     `json:"secret,omitempty"`
	To     []string `json:"to,omitempty"`
	// Aside is true for talk, notes and idle rolls, which leave the game where it stands.
	Aside   bool     `json:"aside,omitempty"`
	Names   []Named  `json:"names,omitempty"`
	Numbers []Number `json:"numbers,omitempty"`
	Rolls   []Roll   `json:"rolls,omitempty"`
	// Rows holds a table's cells, and Sheet a character sheet, of which Text is one layout.
	Rows  [][]string `json:"rows,omitempty"`
	Sheet *Sheet     `json:"sheet,omitempty"`
}

// Named is a creature, a thing or a definition that a line names.
type Named struct {
	// Kind is "creature", or else the id of its kind.
	Kind string `json:"kind"`
	ID   string `json:"id"`
	Name string `json:"name"`
}

// Number is a number in a line. If the script named a field for it, Field is that and Of is the id of what has it.
type Number struct {
	Value float64 `json:"value"`
	Of    string  `json:"of,omitempty"`
	Field string  `json:"field,omitempty"`
}

// Roll is one roll of dice. Who is a creature's id, or empty.
type Roll struct {
	Who        string        `json:"who,omitempty"`
	Expression string        `json:"expression"`
	Dice       []dice.Rolled `json:"dice"`
	Total      int           `json:"total"`
}

// Sheet is a character sheet.
type Sheet struct {
	Title    string    `json:"title"`
	Subtitle string    `json:"subtitle,omitempty"`
	Sections []Section `json:"sections"`
}

// Section is a titled part of a Sheet: rows of a label and a value, then prose.
type Section struct {
	Title string      `json:"title"`
	Rows  [][2]string `json:"rows,omitempty"`
	Text  string      `json:"text,omitempty"`
}

// Advice is one move of a hint. The figures are means over the times that it was played ahead.
type Advice struct {
	// Line is what to send.
	Line string `json:"line"`
	// Score is the ruleset's, Won and Lost are shares of the tries, and Health is the party's.
	Score  float64 `json:"score"`
	Won    float64 `json:"won"`
	Lost   float64 `json:"lost"`
	Health float64 `json:"health"`
}
