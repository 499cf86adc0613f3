qualifier "fiery" {
  name = { en = "Fiery", fr = "Sanguin" },
  text = {
    en = "After losing HP, +3 damage on the next melee attack.",
    fr = "Après une blessure, +3 dégâts à la prochaine attaque de mêlée.",
  },
  suits = { "force" },
  on_health = function(self, change)
    if change.after < change.before then
      self.owner:apply("enraged")
    end
  end,
}

effect "enraged" {
  name = { en = "enraged", fr = "rage" },
  text = { en = "+3 damage on the next melee attack.", fr = "+3 dégâts à la prochaine attaque de mêlée." },
  turns = 1,
  modifies = { melee_bonus = 3 },
  on_attacks = function(self, attack)
    if attack.melee then
      self:spend()
    end
  end,
}
