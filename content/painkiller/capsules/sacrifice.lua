capsule "sacrifice" {
  name = { en = "Sacrifice", fr = "Sacrifice" },
  text = {
    en = "Drop to 1 HP, and feel it all. The foe dies.",
    fr = "Tombez à 1 PV, et ressentez toute la perte. L’adversaire meurt.",
  },
  says = { en = "{1} gives up all but one last breath, and {2} drops dead.", fr = "{1} ne garde qu’un souffle de vie, et foudroie {2}." },
  offensive = true,
  forbid = function(_, user)
    if user.hp <= 1 then
      return { en = "Sacrifice needs more than 1 HP.", fr = "Il faut plus de 1 PV pour un sacrifice." }
    end
  end,
  use = function(_, user, foe)
    user.pain = user.pain + user.hp - 1
    user.hp = 1
    foe.hp = 0
    game:blame(foe, user)
  end,
}
