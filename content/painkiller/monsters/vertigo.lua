monster "vertigo" {
  name = { en = "Vertigo", fr = "Vertige" },
  text = { en = "Aim for the one in the middle.", fr = "Visez celui du milieu." },
  quirk = { en = "hard to hit", fr = "dur à toucher" },
  min_rank = 3,
  defense = 1,
  on_spawn = function(self) self.agility = self.agility + 4 end,
}
