local OMEN = {
  en = "CIPAATL comes when your strength × the faces of your dice reaches {1}. You are at {2} × {3} = {4}.",
  fr = "CIPAATL viendra quand votre force × les faces de vos dés atteindra {1}. Vous en êtes à {2} × {3} = {4}.",
}

monster "cipaatl" {
  name = { en = "CIPAATL", fr = "CIPAATL" },
  text = { en = "Every pain that you have met was only its herald.", fr = "Toutes les douleurs rencontrées ne faisaient que l’annoncer." },
  boss = true,
  fields = { worthy = 64 },
  appears = function(self, player) return player.strength * player:faces() >= self.worthy end,
  omen = function(self, player)
    local strength, faces = player.strength, player:faces()
    return game:text(OMEN, self.worthy, strength, faces, strength * faces)
  end,
  max_hp = 500,
  level = 3,
  strength = 5,
  defense = 4,
  agility = 3,
  carries = { "poison", "fury" },
  immunities = { "poison", "sacrifice", "paralysis" },
}
