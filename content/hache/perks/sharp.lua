perk "sharp" {
  name = { en = "Sharp", fr = "Acérée" },
  text = { en = "+1 damage with the main weapon.", fr = "+1 dégât avec l’arme principale." },
  on_hits = function(_, blow)
    if blow.main then
      blow.amount = blow.amount + 1
    end
  end,
}
