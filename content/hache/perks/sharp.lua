perk "sharp" {
  name = { en = "Sharp", fr = "Acérée" },
  text = { en = "+{bonus} damage with the main weapon.", fr = "+{bonus} dégât avec l’arme principale." },
  fields = { bonus = 1 },
  on_hits = function(self, blow)
    if blow.main then
      blow.amount = blow.amount + self.bonus
    end
  end,
}
