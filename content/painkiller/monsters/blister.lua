monster "blister" {
  name = { en = "Blister", fr = "Ampoule" },
  text = { en = "Easy to pop. Stand well back.", fr = "Facile à percer. Reculez un peu." },
  quirk = { en = "bursts as it falls: shield up", fr = "éclate en tombant : protégez-vous" },
  min_rank = 2,
  defense = 1,
  on_wounded = function(self, wound)
    if self.hp == 0 then
      game:say({ en = "{1} bursts!", fr = "{1} éclate !" }, self)
      wound.source:hurt(self:roll(self.strength + 1), self)
    end
  end,
}
