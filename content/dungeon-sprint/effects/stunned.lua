effect "stunned" {
  name = { en = "stunned", fr = "étourdissement" },
  aliases = { "étourdi" },
  text = { en = "Loses its next turn.", fr = "Perd son prochain tour." },
  turns = 1,
  on_turn_start = function(self, turn)
    if not turn.lost then
      game:say({ en = "{1} loses this turn.", fr = "{1} perd son tour." }, self.bearer)
    end
    turn.lost = true
  end,
}
