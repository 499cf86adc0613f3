monster "tolerance" {
  name = { en = "Tolerance", fr = "Accoutumance" },
  text = { en = "The same again? It hardly notices.", fr = "Encore la même chose ? Elle ne le sent presque plus." },
  quirk = { en = "halves a hit if hit the round before", fr = "demi-dégâts si touchée la manche d’avant" },
  min_rank = 3,
  defense = 1,
  fields = { last_hit = -1 },
  on_hit = function(self, hit)
    if self.last_hit == game.round - 1 then
      game:say({ en = "{1} is used to it: half the hit is lost.", fr = "{1} a l’habitude : la moitié du coup se perd." }, self)
      hit.amount = math.floor(hit.amount / 2)
    end
    self.last_hit = game.round
  end,
}
