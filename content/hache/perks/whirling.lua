local NEEDS_PERK = {
  en = "Only a whirling main weapon hits two foes at once.",
  fr = "Seule une arme principale virevoltante frappe deux ennemis.",
}
local ONCE = { en = "A weapon whirls only once a fight.", fr = "Une arme ne virevolte qu’une fois par combat." }
local TWO_FOES = { en = "Whirling takes two different foes.", fr = "Pour virevolter, il faut deux ennemis différents." }

perk "whirling" {
  name = { en = "Whirling", fr = "Virevoltante" },
  text = { en = "Once a fight, one attack hits two foes.", fr = "Une fois par combat, une attaque frappe deux ennemis." },
  fields = { used = false },
  on_fight_start = function(self) self.used = false end,
  tactic = function(self)
    local foes = self.owner:enemies()
    if not self.used and #foes > 1 then
      return "whirl", { first = foes[1], second = foes[2] }
    end
  end,
}

local function enemies(dwarf) return dwarf:enemies() end

action "whirl" {
  name = { en = "Whirl", fr = "Virevolter" },
  text = { en = "Once a fight: one roll, and damage to two foes.", fr = "Une fois par combat : un seul jet, des dégâts à deux ennemis." },
  during = "fight",
  forbid = function(dwarf)
    local whirling = dwarf:owns("perk:whirling")
    if not whirling or dwarf.disarmed then
      return NEEDS_PERK
    elseif whirling.used then
      return ONCE
    elseif #dwarf:enemies() < 2 then
      return TWO_FOES
    end
    return dwarf:why_no_attack()
  end,
  params = {
    first = {
      "choice", { en = "Whom first?", fr = "Qui d’abord ?" },
      choices = enemies,
      describe = function(dwarf, foe) return dwarf:attack_odds(foe) end,
    },
    second = {
      "choice", { en = "And whom else?", fr = "Et qui ensuite ?" },
      choices = enemies,
      check = function(_, foe, args)
        if foe == args.first then
          return TWO_FOES
        end
      end,
    },
  },
  run = function(dwarf, args)
    dwarf:owns("perk:whirling").used = true
    dwarf:attack({ args.first, args.second })
  end,
}
