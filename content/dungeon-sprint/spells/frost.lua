spell "frost" {
  name = { en = "Frost", fr = "Gel" },
  text = { en = "A foe of level X or less loses 2 turns; critical: also X damage.",
    fr = "Un ennemi de niveau X ou moins perd 2 tours ; critique : X dégâts en plus." },
  critical = 1,
  cast = function(_, casting)
    if casting.target.level > casting.level or casting.target:bears("chilled") then
      return game:say({ en = "{target} shakes off the frost.", fr = "{target} secoue le givre." }, casting)
    end
    game:say({ en = "{target} freezes on the spot.", fr = "{target} gèle sur place." }, casting)
    casting.target:apply("frozen")
    casting.target:apply("chilled")
  end,
}

effect "frozen" {
  like = "stunned",
  name = { en = "frozen", fr = "gel" },
  aliases = { "gelé" },
  text = { en = "Loses its next two turns.", fr = "Perd ses deux prochains tours." },
  turns = 2,
}

effect "chilled" {
  name = { en = "chilled", fr = "givre" },
  text = { en = "Cannot be frozen again before it has had a turn.", fr = "Ne peut pas geler de nouveau avant d’avoir joué un tour." },
  hidden = true,
  on_turn_start = {
    phase = "last",
    run = function(self, turn)
      if not turn.lost then
        self:detach()
      end
    end,
  },
}
