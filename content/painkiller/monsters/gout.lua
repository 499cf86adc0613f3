monster "gout" {
  name = { en = "Gout", fr = "Goutte" },
  text = { en = "Slow, rich and very heavy.", fr = "Lente, riche et très lourde." },
  quirk = { en = "blows ×2, but rests in odd rounds", fr = "coups ×2, mais se repose aux manches impaires" },
  min_rank = 2,
  hit_factor = 2,
  on_turn_start = function(_, turn)
    if game.round % 2 == 1 then
      turn.lost = true
    end
  end,
}
