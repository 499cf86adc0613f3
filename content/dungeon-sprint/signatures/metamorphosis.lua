signature "metamorphosis" {
  name = { en = "Metamorphosis", fr = "Métamorphose" },
  text = { en = "Become a bear: regain 5 HP, with +3 to attack, +3 melee damage and armour 1.",
    fr = "Devenir un ours : 5 PV rendus, +3 en attaque, +3 dégâts de mêlée et 1 d’armure." },
  use = function(_, user)
    user:apply("bear_form")
    user:heal(5)
  end,
}

effect "bear_form" {
  name = { en = "bear form", fr = "forme d’ours" },
  text = { en = "+3 to attack, +3 melee damage and armour 1.", fr = "+3 en attaque, +3 dégâts de mêlée et 1 d’armure." },
  modifies = { attack_bonus = 3, melee_bonus = 3, armor = 1 },
}
