monster "wart" {
  name = { en = "Wart", fr = "Verrue" },
  text = {
    en = "Getting rid of it is easy. Everyone has done it twice.",
    fr = "S’en débarrasser est facile : tout le monde l’a fait deux fois.",
  },
  quirk = { en = "lives to spare: {roots}", fr = "vies en réserve : {roots}" },
  min_rank = 4,
  defense = 1,
  fields = { roots = 1 },
  on_wounded = function(self)
    if self.hp == 0 and self.roots > 0 then
      game:say({ en = "{1} grows back. Only poison gets to the root.", fr = "{1} repousse. Seul le poison atteint la racine." }, self)
      self.roots, self.hp, self.pain = self.roots - 1, self:share(40), 0
    end
  end,
}
