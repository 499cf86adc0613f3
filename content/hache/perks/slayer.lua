perk "slayer" {
  name = { en = "Slayer", fr = "Tueuse" },
  text = {
    en = "+{bonus} damage with the main weapon against the nemesis.",
    fr = "+{bonus} dégâts contre la némésis, avec l’arme principale.",
  },
  fields = { bonus = 2 },
  on_hits = function(self, blow)
    if blow.main and blow.foe.type == blow.dwarf.nemesis then
      blow.amount = blow.amount + self.bonus
    end
  end,
}
