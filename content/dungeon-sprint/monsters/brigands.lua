monster "cutpurse" {
  name = { en = "Cutpurse", fr = "Coupe-bourse" },
  text = {
    en = "Each wound that it deals steals 5 gold, which it drops when it falls.",
    fr = "Vole 5 or à chaque blessure, et les lâche en tombant.",
  },
  level = 2, foils = { "block" }, tribe = "brigand", drops = { "dagger" },
  fields = { purse = 0 },
  on_wounds = function(self)
    local stolen = self.side == "foes" and math.min(5, game.gold) or 0
    if stolen > 0 then
      game.gold, self.purse = game.gold - stolen, self.purse + stolen
      game:say({ en = "{1} pockets {2} gold.", fr = "{1} empoche de l’or ({2})." }, self, stolen)
    end
  end,
  on_fall = function(self)
    if self.purse > 0 then
      game:treasure(self.purse)
      self.purse = 0
    end
  end,
}

monster "bandit" {
  name = { en = "Bandit", fr = "Bandit" },
  text = { en = "Wants your purse, and is not fussy about the rest.", fr = "En veut à votre bourse, et se moque du reste." },
  level = 3, tribe = "brigand", drops = { "sword" },
}

monster "marksman" {
  name = { en = "Marksman", fr = "Tireur embusqué" },
  text = { en = "Shoots from far off, and is soft up close.", fr = "Tire de loin, et ne vaut rien de près." },
  level = 4, hp = 10, damage = 5, ranged = true, distance = 2, foils = { "dodge", "parry" },
  tribe = "brigand", drops = { "weapon:crossbow" },
}

monster "bruiser" {
  name = { en = "Bruiser", fr = "Cogneur" },
  text = { en = "Its critical hits stun.", fr = "Ses coups critiques étourdissent." },
  level = 5, hp = 22, foils = { "block", "parry" }, tribe = "brigand", drops = { "club" },
  on_scores_critical = function(_, hit) hit.target:apply("stunned") end,
}
