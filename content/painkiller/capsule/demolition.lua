capsule "demolition" {
  name = { en = "Demolition", fr = "Démolition" },
  text = { en = "Destroy the foe’s shield, then attack.", fr = "Détruisez le bouclier adverse, puis attaquez." },
  says = { en = "{1} smashes {2}’s shield and attacks.", fr = "{2} perd tout son bouclier, et {1} attaque." },
  offensive = true,
  use = function(_, user, foe)
    foe.shield = 0
    user:strike(foe)
  end,
  keep = 7,
  worth = function(_, odds) return odds:attack(1, 0) + odds.foe.shield * odds.rate end,
}
