monster "hangover" {
  name = { en = "Hangover", fr = "Gueule de bois" },
  text = { en = "It is not up yet. Get ready, and do it quietly.", fr = "Elle n’est pas levée. Préparez-vous, et sans bruit." },
  quirk = { en = "sleeps until round {noon}, or a wound", fr = "dort jusqu’à la manche {noon}, sauf blessure" },
  min_rank = 3,
  fields = { noon = 5 },
  on_turn_start = function(self, turn)
    if game.round < self.noon and self.hp == self.max_hp then
      turn.lost = true
    end
  end,
}
