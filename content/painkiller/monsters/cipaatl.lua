local WORTHY = 64
local OMEN = {
  en = "CIPAATL comes when your strength × the faces of your dice reaches {1}. You are at {2} × {3} = {4}.",
  fr = "CIPAATL viendra quand votre force × les faces de vos dés atteindra {1}. Vous en êtes à {2} × {3} = {4}.",
}

monster "cipaatl" {
  name = { en = "CIPAATL", fr = "CIPAATL" },
  text = { en = "Every pain that you have met was only its herald.", fr = "Toutes les douleurs rencontrées ne faisaient que l’annoncer." },
  boss = true,
  appears = function(_, player) return player.strength * player:faces() >= WORTHY end,
  omen = function(_, player) return game:text(OMEN, WORTHY, player.strength, player:faces(), player.strength * player:faces()) end,
  max_hp = 500,
  level = 3,
  strength = 5,
  defense = 4,
  agility = 3,
  carries = { "poison", "fury" },
  immunities = { "poison", "sacrifice", "paralysis" },
}
