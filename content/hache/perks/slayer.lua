perk "slayer" {
  name = { en = "Slayer", fr = "Tueuse" },
  text = { en = "+2 damage with the main weapon against the nemesis.", fr = "+2 dégâts contre la némésis, avec l’arme principale." },
  on_hits = function(_, blow)
    if blow.main and blow.foe.type == blow.dwarf.nemesis then
      blow.amount = blow.amount + 2
    end
  end,
}
