monster "mother_toad" {
  name = { en = "Mother toad", fr = "Mère crapaude" },
  text = { en = "Swallows a hero who fails a Strength roll. One blow of {hiccup} or more makes her spit.",
    fr = "Gobe qui rate un jet de Force. Un coup de {hiccup} ou plus la fait recracher." },
  entrance = {
    en = "The island blinks. A boot sticks out of its mouth, and it looks as if one good thump would bring up the rest.",
    fr = "L’îlot cligne des yeux. Une botte dépasse de sa bouche, et une bonne bourrade ferait sans doute remonter le reste.",
  },
  boss = true, depth = 1, level = 6, hp = 58, damage = 4, actions = 2, foils = { "dodge" }, tribe = "beast", has_stone = false,
  fields = { hiccup = 7 },
  recharge = 1,
  special = function(self, target)
    -- A lone hero would have nobody to get him out.
    if #self:enemies() == 1 or target:bears("swallowed") then
      self:strike(target)
      return
    end
    game:say({ en = "{1}’s tongue wraps round {2}.", fr = "La langue de {1} s’enroule autour de {2}." }, self, target)
    if not target:try("strength", self) then
      game:say({ en = "Gulp. One blow of {hiccup} would make her spit.", fr = "Gloups. Un coup de {hiccup} la ferait recracher." }, self)
      target:apply("swallowed")
    end
  end,
  on_hurt = function(self, wound)
    for _, enemy in ipairs(self:enemies()) do
      if enemy:bears("swallowed") and (wound.amount >= self.hiccup or self.hp == 0) then
        game:say({ en = "{1} comes back up, damp.", fr = "{1} ressort, humide." }, enemy)
        enemy:bears("swallowed"):detach()
      end
    end
  end,
}

effect "swallowed" {
  name = { en = "swallowed", fr = "dans le ventre" },
  text = { en = "Loses two turns, and {acid} HP on each.", fr = "Perd deux tours, et {acid} PV à chacun." },
  turns = 2,
  fields = { acid = 3 },
  on_turn_start = function(self, turn)
    game:say({ en = "{1} is being digested.", fr = "{1} se fait digérer." }, self.bearer)
    self.bearer:hurt(self.acid)
    turn.lost = true
  end,
}
