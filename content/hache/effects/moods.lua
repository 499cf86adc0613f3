-- What a dilemma can leave on a dwarf. Like any effect, it ends with the next fight.

effect "fired_up" {
  name = { en = "Fired up", fr = "Remonté" },
  text = { en = "+1 on attacks, until the next fight is over.", fr = "+1 aux attaques, jusqu’à la fin du prochain combat." },
  fields = { bonus = 1 },
  on_move = function(self, move)
    if move.attack then
      move.bonus = move.bonus + self.bonus
    end
  end,
}

effect "rattled" {
  like = "fired_up",
  name = { en = "Rattled", fr = "Secoué" },
  text = { en = "-1 on attacks, until the next fight is over.", fr = "-1 aux attaques, jusqu’à la fin du prochain combat." },
  bonus = -1,
}
