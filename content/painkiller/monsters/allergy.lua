monster "allergy" {
  name = { en = "Allergy", fr = "Allergie" },
  text = { en = "May contain traces of anything.", fr = "Peut contenir des traces de tout." },
  quirk = { en = "blows ×2 while a capsule is attached to you", fr = "coups ×2 si une capsule agit sur vous" },
  min_rank = 5,
  defense = 1,
  on_turn_start = function(self)
    local foe = self:opponent()
    self.hit_factor = foe and #foe:attached("capsule") > 0 and 2 or 1
  end,
}
