monster "hangover" {
  name = { en = "Hangover", fr = "Gueule de bois" },
  text = { en = "It is not up yet. Get ready, and do it quietly.", fr = "Elle n’est pas levée. Préparez-vous, et sans bruit." },
  quirk = { en = "blows ×2 if woken before round {noon}", fr = "coups ×2 si réveillée avant la manche {noon}" },
  min_rank = 3,
  fields = { noon = 4 },
  on_spawn = function(self) self.strength = self.strength + 1 end,
  on_wounded = function(self)
    if game.round < self.noon and self.hit_factor == 1 then
      game:say({ en = "{1} wakes up in a filthy mood.", fr = "{1} se réveille d’une humeur de chien." }, self)
      self.hit_factor = 2
    end
  end,
  on_turn_start = function(self, turn)
    if game.round < self.noon and self.hit_factor == 1 then
      game:say({ en = "{1} groans, and turns over.", fr = "{1} gémit, et se retourne." }, self)
      turn.lost = true
    end
  end,
}
