monster "heartache" {
  name = { en = "Heartache", fr = "Chagrin d’amour" },
  text = { en = "It knows just where it hurts. Let it all out.", fr = "Il sait où ça fait mal. Videz votre sac." },
  quirk = { en = "blows ×2 while your gauge is at 100%", fr = "coups ×2 si votre jauge atteint 100 %" },
  min_rank = 4,
  defense = 1,
  on_turn_start = function(self)
    local foe = self:opponent()
    self.hit_factor = foe and foe:gauge() >= 100 and 2 or 1
  end,
}
