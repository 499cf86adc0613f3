monster "late_emperor" {
  name = { en = "Late emperor", fr = "Feu l’empereur" },
  text = { en = "Gets up again with half his HP for as long as his urn is whole.",
    fr = "Se relève avec la moitié de ses PV tant que son urne est entière." },
  entrance = {
    en = "He has died eleven times, and does not recognise any of them. His heart sulks in an urn at the back.",
    fr = "Il est mort onze fois, et n’en reconnaît aucune. Son cœur boude dans une urne, au fond.",
  },
  boss = true, depth = 3, level = 10, hp = 70, damage = 7, actions = 2, foils = { "block", "dodge" }, tribe = "undead", has_stone = false,
  fields = { urn = { "entity", "Where his heart is." } },
  on_fight_start = function(self)
    if not self.urn and not self.down then
      local hp = math.ceil(self.max_hp / 3)
      self.urn = game:spawn("imperial_urn", { side = self.side, hp = hp, max_hp = hp })
    end
  end,
  on_hurt = function(self)
    if self.hp == 0 and self.urn and not self.urn.down then
      game:say({ en = "The urn throbs. “That one does not count either.”", fr = "L’urne palpite. « Celle-là non plus ne compte pas. »" })
      self:heal(self.max_hp / 2)
    end
  end,
}

monster "imperial_urn" {
  name = { en = "Imperial urn", fr = "Urne impériale" },
  text = { en = "Keeps the emperor going, and spits ash.", fr = "Fait durer l’empereur, et crache de la cendre." },
  level = 4, hp = 24, damage = 4, ranged = true, distance = 2, wild = false, has_stone = false,
}
