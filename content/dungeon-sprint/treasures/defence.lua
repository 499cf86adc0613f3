treasure "duelling_glove" {
  name = { en = "Duelling glove", fr = "Gant de duel" },
  text = { en = "A parry slaps the attacker for {slap}.", fr = "Une parade gifle l’attaquant : {slap} dégâts." },
  best_with = "dexterity",
  fields = { slap = 6 },
  on_rolled = function(self, roll)
    if roll.activity == "parry" and roll.success and roll.opponent then
      game:say({ en = "{creature} slaps {opponent}.", fr = "{creature} gifle {opponent}." }, roll)
      roll.opponent:hurt(self.slap, self.owner)
    end
  end,
}

treasure "front_door" {
  name = { en = "Front door", fr = "Porte d’entrée" },
  text = { en = "+3 to block, and a block stuns anyone but a boss.", fr = "+3 au blocage, qui étourdit tout autre qu’un boss." },
  modifies = { block_bonus = 3 },
  on_rolled = function(_, roll)
    if roll.activity == "block" and roll.success and roll.opponent and not roll.opponent:get("boss") then
      game:say({ en = "{opponent} should have knocked.", fr = "{opponent} aurait dû frapper avant d’entrer." }, roll)
      roll.opponent:apply("stunned")
    end
  end,
}

treasure "dancing_shoes" {
  name = { en = "Dancing shoes", fr = "Souliers de bal" },
  text = { en = "+3 to dodge, and a dodge earns an action next turn.",
    fr = "+3 à l’esquive, qui donne une action de plus au tour suivant." },
  modifies = { dodge_bonus = 3 },
  best_with = "movement",
  on_rolled = function(self, roll)
    if roll.activity == "dodge" and roll.success then
      self.owner:apply("in_step")
    end
  end,
}

effect "in_step" {
  name = { en = "in step", fr = "en cadence" },
  text = { en = "One more action on the next turn.", fr = "Une action de plus au prochain tour." },
  on_turn_start = function(self, turn)
    turn.actions = turn.actions + 1
    self:detach()
  end,
}

treasure "nannys_shawl" {
  name = { en = "Nanny’s shawl", fr = "Châle de nourrice" },
  text = { en = "Once a fight, you take a friend’s deadly blow, halved.",
    fr = "Une fois par combat, vous prenez le coup fatal d’un ami, réduit de moitié." },
  on_fight_start = function(self)
    for _, hero in ipairs(game:party()) do
      if hero ~= self.owner then
        hero:apply("minded", { nanny = self.owner })
      end
    end
  end,
}

effect "minded" {
  name = { en = "minded", fr = "sous bonne garde" },
  text = { en = "A friend takes an attack that would fell him.", fr = "Un ami prend le coup qui l’abattrait." },
  hidden = true,
  fields = { nanny = { "entity", "Who steps in." } },
  on_damaged = {
    phase = "last",
    run = function(self, blow)
      local nanny, half = self.nanny, math.floor(blow.amount / 2)
      if nanny and blow.attack and blow.amount >= self.bearer.hp and half < nanny.hp then
        game:say({ en = "{1} steps in, tutting.", fr = "{1} s’interpose en rouspétant." }, nanny)
        nanny:hurt(half, blow.source)
        blow:cancel(self.name)
        for _, hero in ipairs(game:party()) do
          if hero:bears("minded") then
            hero:bears("minded"):detach()
          end
        end
      end
    end,
  },
}

treasure "hedgehog_vest" {
  name = { en = "Hedgehog vest", fr = "Gilet en hérisson" },
  text = { en = "Whoever wounds you in melee takes {spines}.", fr = "Qui vous blesse au contact subit {spines} dégâts." },
  fields = { spines = 4 },
  on_wounded = function(self, wound)
    if wound.melee then
      game:say({ en = "The hedgehog objects.", fr = "Le hérisson proteste." })
      wound.source:hurt(self.spines, self.owner)
    end
  end,
}

treasure "two_headed_coin" {
  name = { en = "Two-headed coin", fr = "Pièce à deux faces" },
  text = { en = "Each 20 that you roll pays a luck token.", fr = "Chacun de vos 20 rapporte un jeton de chance." },
  best_with = "mental",
  on_rolled = function(self, roll)
    if game.luck and roll.face == 20 then
      game:say({ en = "Heads again: {1} gains a luck token.", fr = "Encore face : {1} gagne un jeton de chance." }, self.owner)
      self.owner.luck = self.owner.luck + 1
    end
  end,
}
