monster "goblin_bombard" {
  name = { en = "Goblin bombard", fr = "Bombarde gobeline" },
  text = { en = "Rolls back and lights its fuse. A turn later it blasts the whole party, unless a melee wound puts it out.",
    fr = "Recule et allume sa mèche. Un tour après, elle foudroie tout le groupe, sauf si une blessure au contact l’éteint." },
  entrance = {
    en = "Nine goblins have built a cannon out of a church bell. The six who are left are very proud of it.",
    fr = "Neuf gobelins ont fait un canon d’une cloche d’église. Les six qui restent en sont très fiers.",
  },
  boss = true, depth = 2, level = 8, hp = 72, damage = 5, actions = 2, ranged = true, distance = 2, foils = { "block", "parry" },
  tribe = "goblin", has_stone = false,
  recharge = 0,
  special = function(self)
    local fuse = self:bears("lit_fuse")
    if fuse then
      fuse:detach()
      game:say({ en = "BONG.", fr = "BAOUM." })
      for _, enemy in ipairs(self:enemies()) do
        enemy:hurt(self.damage, self)
      end
      return
    end
    game:say({ en = "{1} rolls back, fuse lit. A melee wound would put it out.",
      fr = "{1} recule, mèche allumée. Une blessure au contact l’éteindrait." }, self)
    self.distance = self.side == "foes" and 2 or 0
    self:apply("lit_fuse")
  end,
}

effect "lit_fuse" {
  name = { en = "fuse lit", fr = "mèche allumée" },
  text = { en = "Fires on its next turn, unless it is wounded in melee.", fr = "Tire au prochain tour, sauf blessure au contact." },
  on_wounded = function(self, wound)
    if wound.melee then
      game:say({ en = "{source} stamps on the fuse.", fr = "{source} écrase la mèche." }, wound)
      self.bearer.cooldown = 2 -- it spends its next turn on plain shots
      self:detach()
    end
  end,
}
