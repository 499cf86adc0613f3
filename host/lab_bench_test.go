package host_test

import (
	"testing"
	"testing/fstest"

	"rulehost/host"
)

var benchPacks = fstest.MapFS{
	"six.lua": {Data: []byte(`pack "six" { game = "painkiller" }
capsule "leech2" { like = "leech" }
capsule "steroids2" { like = "steroids" }
capsule "nuke" { offensive = true, fields = { power = 999 }, use = function(self, _, foe) foe:hurt(self.power) end }
capsule "nothing" { use = function() end }
capsule "jab" { offensive = true, once = true, fields = { power = 25 }, use = function(self, _, foe) foe:hurt(self.power) end }
capsule "mend" { target = "self", once = true, fields = { power = 20 }, use = function(self, user) user:heal(self.power) end }`)},
	"ogre.lua": {Data: []byte(`pack "ogre" { game = "dungeon-sprint" }
monster "ogre" { level = 3, hp = 30, damage = 8 }
encounter "ford" { foes = { { "ogre", count = 4 } } }`)},
}

func BenchmarkRateSixCapsules(b *testing.B) {
	store := &host.MemoryStore{}
	for _, name := range []string{"first", "cached"} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if name == "first" {
					store = &host.MemoryStore{}
				}
				if _, err := host.Rate(b.Context(), host.Appraisal{Config: host.Config{Files: benchPacks, Store: store}, Path: "six.lua", Workers: 1}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func BenchmarkTuneHealth(b *testing.B) {
	config := host.Config{Packs: []string{"ogre.lua"}, Encounter: "ford", Files: benchPacks, Store: &host.MemoryStore{}}
	for b.Loop() {
		if tuned, err := host.Tune(b.Context(), host.Tuning{Config: config, Field: "ogre.hp", Target: "60%", Workers: 1}); err != nil || !tuned.Reached {
			b.Fatal(tuned, err)
		}
	}
}
