-- The words that every game shares for losing and regaining health. The host's on_fall completes them.

local health = {}

local DAMAGE = { en = "damage", fr = "dégâts", purpose = "damage" }
local HEALING = { en = "healing", fr = "soin", purpose = "healing" }
local NO_AMOUNT = {
  en = 'hurt and heal take a number or dice first, such as 3 or "1d6", not {1}',
  fr = 'hurt et heal prennent d’abord un nombre ou des dés, comme 3 ou "1d6", pas {1}',
}
local LOSES = { en = "{1} loses {2} HP.", fr = "{1} perd {2} PV." }
local REGAINS = { en = "{1} regains {2} HP.", fr = "{1} récupère {2} PV." }

-- A game adds its own fields and phases with patch.event.
event "damage" {
  text = "Damage is about to be taken. Change its amount, or cancel it.",
  fields = {
    source = { "entity", "Who deals it, if anyone." },
    target = { "entity", "Who takes it." },
    amount = { "integer", "How much." },
  },
  roles = { target = "on_damaged", source = "on_damages" },
  explain = { amount = { en = "Damage", fr = "Dégâts" } },
}

event "hurt" {
  text = "A creature has been wounded, by a blow or anything else.",
  fields = {
    source = { "entity", "Who did it, if anyone." },
    target = { "entity", "Who was wounded." },
    amount = { "integer", "The health really lost, 1 or more." },
  },
  roles = { target = "on_hurt", source = "on_hurts" },
}

event "heal" {
  text = "A creature has been healed.",
  fields = {
    source = { "entity", "Who did it, if anyone." },
    target = { "entity", "Who was healed." },
    amount = { "integer", "The health really regained, 1 or more." },
  },
  roles = { target = "on_healed", source = "on_heals" },
}

---@param amount number|string
---@param who Creature
---@param label table
---@return integer
local function settle(amount, who, label)
  local sort = type(amount)
  if sort == "string" then
    amount = game:roll(amount, who:get("owner") or who:get("bearer") or who, label) -- a thing stands for its holder
  elseif sort ~= "number" then
    error(game:text(NO_AMOUNT, tostring(amount)))
  end
  return amount > 0 and math.floor(amount) or 0
end

---An amount of damage as a whole number, 0 or more. Dice are rolled by the source, or else by the target.
---@param target Creature
---@param amount number|string
---@param source Creature?
---@return integer
function health.damage(target, amount, source)
  return settle(amount, source or target, DAMAGE)
end

---Likewise for healing, which stops at the target's maximum.
---@param target Creature
---@param amount number|string
---@param source Creature?
---@return integer
function health.healing(target, amount, source)
  return math.max(0, math.min(settle(amount, source or target, HEALING), target.max_hp - target.hp))
end

---Tells everyone concerned of health that has just been taken.
---@param target Creature
---@param lost integer
---@param source Creature?
function health.wounded(target, lost, source)
  if lost > 0 then
    if source and target.hp <= 0 then
      game:blame(target, source)
    end
    game:notify("hurt", source, target, lost)
  end
end

---Tells everyone concerned of health that has just been given back.
---@param target Creature
---@param regained integer
---@param source Creature?
function health.healed(target, regained, source)
  if regained > 0 then
    game:notify("heal", source, target, regained)
  end
end

---The `hurt` of a ruleset whose creatures have `hp`: takes it, with all the events.
---@param target Creature
---@param amount number|string
---@param source Creature?
function health.hurt(target, amount, source)
  local damage = game:emit("damage", source, target, health.damage(target, amount, source))
  local lost = damage.cancelled and 0 or math.min(damage.amount, target.hp)
  if lost > 0 then
    target.hp = target.hp - lost
    game:say(LOSES, target, damage.amount)
    health.wounded(target, lost, source)
  end
end

---Likewise its `heal`, which also needs `max_hp`.
---@param target Creature
---@param amount number|string
---@param source Creature?
function health.heal(target, amount, source)
  local regained = health.healing(target, amount, source)
  if regained > 0 then
    target.hp = target.hp + regained
    game:say(REGAINS, target, regained)
    health.healed(target, regained, source)
  end
end

return health
