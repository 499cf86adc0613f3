capsule "attack" {
  name = { en = "Attack", fr = "Attaque" },
  text = {
    en = "Win the hit contest, then deal your strength dice.",
    fr = "Gagnez le jet pour toucher, puis infligez vos dés de force.",
  },
  says = { en = "{1} attacks.", fr = "{1} attaque." },
  offensive = true,
  use = function(_, user, foe) user:strike(foe) end,
  describe = function(_, user, foe)
    local line = { en = "Deal {1}; {2}% to hit.", fr = "Infliger {1} ; {2} % de chances de toucher." }
    return game:text(line, user:attack_text(), math.floor(user:hit_chance(foe) * 100 + 0.5))
  end,
}
