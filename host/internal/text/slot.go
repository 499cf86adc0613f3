package text

// Slot places a string in a small cache of recent lookups. It is cheaper than a hash, and tells apart most of the names
// and formulas that one turn uses.
func Slot(s string, slots int) int {
	if s == "" {
		return 0
	}
	return int(uint(len(s)*7+int(s[0])*3+int(s[len(s)-1])) % uint(slots))
}
