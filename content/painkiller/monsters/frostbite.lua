monster "frostbite" {
  name = { en = "Frostbite", fr = "Engelure" },
  text = { en = "It has not felt a thing since November.", fr = "Elle ne sent plus rien depuis novembre." },
  quirk = { en = "quick, but feels no pain", fr = "vive, mais sans douleur" },
  min_rank = 2,
  numb = 1,
  on_spawn = function(self) self.agility = self.agility + 2 end,
}
