monster "hypochondriac" {
  name = { en = "Hypochondriac", fr = "Hypocondriaque" },
  text = {
    en = "You have not touched him yet, and he is in agony.",
    fr = "Vous ne l’avez pas touché qu’il est déjà à l’agonie.",
  },
  quirk = { en = "starts in pain", fr = "souffre d’avance" },
  min_rank = 3,
  defense = 1,
  on_spawn = function(self) self:suffer(self.hp) end,
}
