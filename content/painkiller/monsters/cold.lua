monster "cold" {
  name = { en = "Cold", fr = "Rhume" },
  text = { en = "Treated, it lasts a week. Left alone, seven days.", fr = "Soigné, il dure une semaine. Sinon, sept jours." },
  quirk = { en = "clears up after round {days}", fr = "guérit seul après la manche {days}" },
  min_rank = 2,
  fields = { days = 7 },
  on_round = function(self, round)
    if round.number > self.days then
      game:say({ en = "{1} has run its course.", fr = "{1} a fait son temps." }, self)
      self.hp = 0
    end
  end,
}
