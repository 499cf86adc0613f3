effect "stunned" {
  name = { en = "stunned", fr = "étourdissement" },
  aliases = { "étourdi" },
  text = { en = "Loses its next turn.", fr = "Perd son prochain tour." },
  turns = 1,
  on_turn_start = function(_, turn) turn.lost = true end,
}
