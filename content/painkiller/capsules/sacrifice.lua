capsule "sacrifice" {
  name = { en = "Sacrifice", fr = "Sacrifice" },
  text = {
    en = "Drop to 1 HP, and feel it all. The foe dies.",
    fr = "Tombez à 1 PV, et ressentez toute la perte. L’adversaire meurt.",
  },
  says = { en = "{1} gives up all but one last breath, and {2} drops dead.", fr = "{1} ne garde qu’un souffle de vie, et foudroie {2}." },
  offensive = true,
  forbid = function(_, user)
    return user.hp <= 1 and { en = "Sacrifice needs more than 1 HP.", fr = "Il faut plus de 1 PV pour un sacrifice." } or nil
  end,
  use = function(_, user, foe)
    user.pain, user.hp = user.pain + user.hp - 1, 1
    foe.hp = 0
  end,
}
