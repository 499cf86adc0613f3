monster "bat" {
  name = { en = "Cave bat", fr = "Chauve-souris" },
  text = { en = "Hard to hit in melee: −3.", fr = "Difficile à toucher au contact : −3." },
  level = 1, hp = 2, tribe = "beast",
  on_rolled_against = function(_, roll)
    if roll.activity == "attack" and roll.characteristic == "strength" then
      roll.goal = roll.goal - 3
    end
  end,
}

monster "wolf" {
  name = { en = "Wolf", fr = "Loup" },
  text = { en = "Does 1 more damage while another wolf stands by it.", fr = "Inflige 1 dégât de plus tant qu’un autre loup l’épaule." },
  level = 2, foils = { "dodge" }, tribe = "beast",
  on_damages = function(self, blow)
    for _, friend in ipairs(self:friends()) do
      if friend ~= self and friend.definition == self.definition then
        blow.amount = blow.amount + 1
        return
      end
    end
  end,
}

monster "spider" {
  name = { en = "Giant spider", fr = "Araignée géante" },
  text = { en = "Its bite poisons.", fr = "Sa morsure empoisonne." },
  level = 3, hp = 11, damage = 2, foils = { "dodge", "parry" }, tribe = "beast",
  on_wounds = function(_, wound) wound.target:apply("poisoned") end,
}

monster "troll" {
  name = { en = "Cave troll", fr = "Troll des cavernes" },
  text = { en = "Regains 2 HP a turn, unless it is burning.", fr = "Regagne 2 PV par tour, sauf s’il brûle." },
  level = 6, hp = 26, depth = 2, foils = { "block", "parry" }, tribe = "beast",
  on_turn_start = function(self)
    if self.hp < self.max_hp and not self:bears("burning") then
      self:heal(2)
    end
  end,
}
