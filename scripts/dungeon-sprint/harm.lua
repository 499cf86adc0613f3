-- Losing and regaining HP.

local health = require "lib.health"

local harm = {}

local LOSES = { en = "{1} loses {2} HP ({3}).", fr = "{1} perd {2} PV ({3})." }
local LEFT = { en = "{hp} left", fr = "reste {hp}" }
local FALLS = { en = "{1} loses {2} HP and falls!", fr = "{1} perd {2} PV et s’effondre !" }
local UNHURT = { en = "{1} takes no damage.", fr = "{1} ne subit aucun dégât." }
local REGAINS = { en = "{1} regains {2} HP ({3}).", fr = "{1} récupère {2} PV ({3})." }
local POWER = { en = "Strength spent", fr = "Force dépensée" }
local MIGHT = { en = "Strength above 15", fr = "Force au-dessus de 15" }
local ARMOR = { en = "armour", fr = "armure" }

---@param creature Creature
---@return boolean
function harm.is_mighty(creature)
  return creature.kind == "hero" and game.detailed and creature.strength > game.mastery_above
end

rule "might" {
  name = { en = "Might", fr = "Puissance" },
  text = { en = "Strength adds to melee damage.", fr = "La Force ajoute aux dégâts de mêlée." },
  hidden = true,
  on_damages = {
    phase = "first",
    run = function(_, blow)
      if not blow.melee then
        return
      end
      local source = blow.source
      if blow.power > 0 then
        blow:add("amount", blow.power, POWER)
      end
      if harm.is_mighty(source) then
        blow:add("amount", game.mighty_damage, MIGHT)
      end
      if source.melee_bonus ~= 0 then
        blow:add("amount", source, "melee_bonus")
      end
    end,
  },
}

rule "armor" {
  name = { en = "Armour", fr = "Armure" },
  text = { en = "Each point of armour stops one of damage.", fr = "Chaque point d’armure arrête un point de dégâts." },
  hidden = true,
  on_damaged = {
    phase = "armor",
    run = function(_, blow)
      local stopped = math.min(blow.target.armor, blow.amount)
      if stopped ~= 0 and not blow.direct then
        blow:add("amount", -stopped, ARMOR)
      end
    end,
  },
}

---Takes HP away, past any protection.
---@param target Creature
---@param amount integer
---@return integer lost
local function lose(target, amount)
  local lost = math.max(0, math.min(amount, target.hp))
  target.hp = target.hp - lost
  if not game:is_silent() then
    game:say(lost == 0 and UNHURT or target.hp == 0 and FALLS or LOSES, target, amount, game:health_text(target, LEFT, target))
  end
  return lost
end

---Carries out a damage event that everyone has heard.
---@param blow damage
---@return integer lost
function harm.land(blow)
  local source, target, attack, melee = blow.source, blow.target, blow.attack, blow.melee
  if blow.cancelled or not target then
    return 0
  end
  local lost = lose(target, blow.amount)
  if lost > 0 and source then
    game:emit("wound", source, target, lost, attack, melee)
  end
  health.wounded(target, lost, source)
  return lost
end

---@class Strike what an attack adds to its damage event
---@field melee boolean
---@field weapon weapon?
---@field critical boolean
---@field power integer

---@param target Creature
---@param amount number|string
---@param source Creature?
---@param how (boolean|Strike)? true if it goes past armour and luck; a table for an attack
---@return integer lost
function harm.suffer(target, amount, source, how)
  if target.hp <= 0 then
    return 0
  end
  amount = health.damage(target, amount, source)
  if type(how) == "table" then
    return harm.land(game:emit("damage", source, target, amount, true, how.melee or false, how.weapon, how.critical or false, how.power))
  end
  return harm.land(game:emit("damage", source, target, amount, false, false, nil, false, 0, how))
end

---@param target Creature
---@param amount number|string
---@param source Creature?
---@return integer regained
function harm.mend(target, amount, source)
  local regained = health.healing(target, amount, source)
  if regained > 0 then
    target.hp = target.hp + regained
    game:say(REGAINS, target, regained, game:health_text(target, "{hp}/{max_hp}", target))
    health.healed(target, regained, source)
  end
  return regained
end

return harm
