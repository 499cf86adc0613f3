monster "cipaatl" {
  name = { en = "CIPAATL", fr = "CIPAATL" },
  text = { en = "Every pain that you have met was only its herald.", fr = "Toutes les douleurs rencontrées ne faisaient que l’annoncer." },
  boss = true,
  appears = function(_, player) return player.strength * player:faces() >= 64 end,
  max_hp = 500,
  level = 3,
  strength = 5,
  defense = 4,
  agility = 3,
  carries = { "poison", "fury" },
  immunities = { "poison", "sacrifice", "paralysis" },
}
