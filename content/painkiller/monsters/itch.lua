monster "itch" {
  name = { en = "Itch", fr = "Démangeaison" },
  text = { en = "Whatever you do, do not scratch.", fr = "Surtout, ne grattez pas." },
  quirk = { en = "wounding it costs you {rank}", fr = "la blesser vous coûte {rank}" },
  min_rank = 2,
  defense = 1,
  on_wounded = function(self, wound)
    if self.hp > 0 then
      game:say({ en = "That only makes it worse.", fr = "C’est encore pire." })
      wound.source:hurt(self.rank, self)
    end
  end,
}
