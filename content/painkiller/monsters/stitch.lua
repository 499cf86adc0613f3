monster "stitch" {
  name = { en = "Stitch", fr = "Point de côté" },
  text = { en = "It sets off far too fast.", fr = "Il part beaucoup trop vite." },
  quirk = { en = "blows ×2 up to round {breath}, then no agility", fr = "coups ×2 jusqu’à la manche {breath}, puis sans agilité" },
  min_rank = 2,
  hit_factor = 2,
  fields = { breath = 2 },
  on_round = function(self, round)
    if round.number == self.breath + 1 then
      game:say({ en = "{1} is out of breath.", fr = "{1} est à bout de souffle." }, self)
      self.hit_factor, self.agility = 1, 0
    end
  end,
}
