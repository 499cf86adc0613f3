monster "sunburn" {
  name = { en = "Sunburn", fr = "Coup de soleil" },
  text = { en = "Even a shield hurts to wear.", fr = "On ne supporte plus rien, pas même un bouclier." },
  quirk = { en = "halves your shield each turn", fr = "votre bouclier fond de moitié par tour" },
  min_rank = 3,
  on_turn_start = function(self)
    local foe = self:opponent()
    if foe and foe.shield > 0 then
      foe.shield = math.floor(foe.shield / 2)
      game:say({ en = "{1}’s shield peels to {2}.", fr = "Le bouclier de {1} pèle, et tombe à {2}." }, foe, foe.shield)
    end
  end,
}
