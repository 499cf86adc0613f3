monster "tolerance" {
  name = { en = "Tolerance", fr = "Accoutumance" },
  text = { en = "The same again? It hardly notices.", fr = "Encore la même chose ? Elle ne le sent presque plus." },
  quirk = { en = "takes half if hit last round, else double", fr = "subit moitié si frappée la manche d’avant, sinon double" },
  min_rank = 3,
  fields = { last_hit = -1 },
  on_hit = function(self, hit)
    if self.last_hit == game.round - 1 then
      game:say({ en = "{1} is used to it: half the hit is lost.", fr = "{1} a l’habitude : la moitié du coup se perd." }, self)
      hit.amount = math.floor(hit.amount / 2)
    else
      game:say({ en = "{1} has lost the habit: the hit doubles.", fr = "{1} a perdu l’habitude : le coup double." }, self)
      hit.amount = hit.amount * 2
    end
    self.last_hit = game.round
  end,
}
