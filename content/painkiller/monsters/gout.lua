monster "gout" {
  name = { en = "Gout", fr = "Goutte" },
  text = { en = "Slow, rich and very heavy.", fr = "Lente, riche et très lourde." },
  quirk = { en = "blows ×3, but rests in odd rounds", fr = "coups ×3, mais se repose aux manches impaires" },
  min_rank = 2,
  hit_factor = 3,
  on_turn_start = function(self, turn)
    if game.round % 2 == 1 then
      game:say({ en = "{1} puts its foot up.", fr = "{1} repose son pied." }, self)
      turn.lost = true
    end
  end,
}
