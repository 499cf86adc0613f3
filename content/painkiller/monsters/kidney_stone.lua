monster "kidney_stone" {
  name = { en = "Kidney Stone", fr = "Calcul rénal" },
  text = { en = "Small blows will not pass. Nor will it.", fr = "Les petits coups ne passent pas. Lui non plus." },
  quirk = { en = "takes {rank} off each hit", fr = "retire {rank} à chaque coup reçu" },
  min_rank = 4,
  defense = 1,
  on_hit = function(self, hit)
    game:say({ en = "{1} turns {2} aside.", fr = "{1} en dévie {2}." }, self, math.min(self.rank, hit.amount))
    hit.amount = hit.amount - self.rank
  end,
}
