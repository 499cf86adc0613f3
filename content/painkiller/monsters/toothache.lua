monster "toothache" {
  name = { en = "Toothache", fr = "Rage de dents" },
  text = { en = "It will not get better if you wait.", fr = "Ça ne passera pas tout seul." },
  quirk = { en = "+1 attack die every {patience} rounds", fr = "+1 dé d’attaque toutes les {patience} manches" },
  min_rank = 3,
  defense = 1,
  fields = { patience = 5 },
  on_round = function(self, round)
    if round.number % self.patience == 0 then
      self.strength = self.strength + 1
      game:say({ en = "{1} gets worse.", fr = "{1} empire." }, self)
    end
  end,
}
