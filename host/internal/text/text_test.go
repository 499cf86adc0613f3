package text

import "testing"

func TestKeyIgnoresCaseAccentsAndApostrophes(t *testing.T) {
	for _, typed := range []string{"epee d'or", "ÉPÉE D'OR", "e\u0301pe\u0301e_d’or"} {
		if got, want := Key(typed), Key("Épée d’or"); got != want {
			t.Errorf("Key(%q) = %q, want %q", typed, got, want)
		}
	}
}

func TestNearest(t *testing.T) {
	words := []string{"attack", "shield", "relieve", "hp", "on_round", "on_wounded"}
	for typed, want := range map[string]string{"atack": "attack", "sheild": "shield", "rel": "relieve", "zz": "",
		"on_wound": "on_wounded", "on_rond": "on_round", "banana": ""} {
		if got := Nearest(typed, words); got != want {
			t.Errorf("Nearest(%q) = %q, want %q", typed, got, want)
		}
	}
}

func TestNestedTextsFollowTheLanguage(t *testing.T) {
	got := T("No %s.", "Pas de %s.").F(T("beer", "bière"))
	if got.In(English) != "No beer." || got.In(French) != "Pas de bière." {
		t.Errorf("got %+v", got)
	}
}

func TestSafeDropsTerminalControls(t *testing.T) {
	if got := Safe("a\x1b[2J\u009b\u202e\rb\n"); got != "a[2Jb\n" {
		t.Errorf("got %q", got)
	}
}
