monster "great_pudding" {
  name = { en = "Great pudding", fr = "Grand flan" },
  text = { en = "An attack that takes {firmness} HP or more cuts off a live dollop. Spells and small blows do not.",
    fr = "Une attaque qui ôte {firmness} PV ou plus en détache une part, bien vivante. Pas les sorts, ni les petits coups." },
  entrance = {
    en = "It was left to set forty years ago, and has eaten three cooks. Slice it too generously, and the slices will want their share.",
    fr = "Mis à refroidir il y a quarante ans, il a déjà mangé trois cuisiniers. Coupez-le trop large, et les parts réclameront la leur.",
  },
  boss = true, depth = 1, level = 6, hp = 48, damage = 4, actions = 2, foils = { "parry" }, tribe = "goblin", has_stone = false,
  fields = { firmness = 6 },
  on_wounded = function(self, wound)
    if wound.attack and wound.amount >= self.firmness and self.hp > 0 then
      game:say({ en = "A dollop flops off, and looks around.", fr = "Une part se détache, et regarde autour d’elle." })
      game:spawn("dollop", { side = self.side })
    end
  end,
}

monster "dollop" {
  name = { en = "Dollop", fr = "Part de flan" },
  text = { en = "Wobbles with intent.", fr = "Tremblote, mais pas de peur." },
  level = 2, hp = 4, wild = false, has_stone = false,
}
