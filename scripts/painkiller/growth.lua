-- How a character changes between fights.

local health = require "lib.health"

local TOUGHER = { en = "{1} now has {hp} HP out of {max_hp}.", fr = "{1} a maintenant {hp} PV sur {max_hp}." }
local LEVEL = {
  en = "{name} reaches level {level}: healed, free of pain, and better at everything.",
  fr = "{name} passe au niveau {level} : PV au maximum, plus de douleur, et des progrès partout.",
}

patch.kind "character" {
  methods = {
    hpup = {
      signature = "fun(self: character, amount?: integer)",
      text = "Raises his `max_hp`, by default by `game.reward_hp`, and his HP in proportion.",
      run = function(self, amount)
        local hp, before = self.hp, self.max_hp
        self.max_hp = before + (amount or game.reward_hp)
        self.hp = math.floor(hp * self.max_hp / before)
        game:say(TOUGHER, self)
      end,
    },
    levelup = {
      signature = "fun(self: character)",
      text = "He gains a level, with all that it brings, and his capsules are upgraded.",
      run = function(self)
        local hp = self.hp
        self.max_hp = self.max_hp + game.level_hp
        self.hp, self.pain = self.max_hp, 0
        self.strength, self.defense = self.strength + 1, self.defense + 1
        self.agility, self.level = self.agility + 1, self.level + 1
        self.self_healing = self.self_healing + game.level_healing
        game:say(LEVEL, self)
        health.healed(self, self.hp - hp)
        for _, capsule in ipairs(self:owned("capsule")) do
          capsule:upgrade(self)
        end
      end,
    },
    reset = {
      signature = "fun(self: character, fled?: boolean)",
      text = "Readies him for another fight: no attachments, no shield, capsules reset. If he `fled`, those used once stay used.",
      run = function(self, fled)
        self:detach_capsules()
        self.shield = 0
        for _, capsule in ipairs(self:owned("capsule")) do
          capsule:detach()
          if not (fled and capsule.once and not capsule.active) then
            capsule:activate()
            capsule:reset(self)
          end
        end
      end,
    },
  },
}
