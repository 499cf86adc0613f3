-- What spells cost and do.

local targets = require "targets"

local spells = {}

---@param hero hero
---@param level integer
---@return integer mental
function spells.cost(hero, level)
  local cost = math.max(0, level - hero.spell_discount)
  return cost <= game.free_spells_up_to and hero.mental > game.mastery_above and 0 or cost
end

---@param hero hero
---@return integer level the highest that he can pay for
function spells.highest(hero)
  return hero.mental + hero.spell_discount
end

---@param hero hero
---@return integer level the highest that costs him nothing
function spells.highest_free(hero)
  return hero.spell_discount + (hero.mental > game.mastery_above and game.free_spells_up_to or 0)
end

---@param caster Creature
---@param spell spell
---@param level integer
---@param target Creature?
---@param critical boolean?
function spells.unleash(caster, spell, level, target, critical)
  target = targets.resolve(caster, spell, target)
  if not target then
    return
  end
  local casting = game:emit("casting", caster, spell, level, target, critical or false)
  if casting.cancelled then
    return
  end
  local damage = casting.critical and spell.critical or spell.damage
  for _, creature in ipairs(targets.affected(caster, spell, casting.target)) do
    if damage > 0 then
      creature:hurt(math.max(1, damage * casting.level), caster)
    end
    if spell.heals > 0 then
      creature:heal(math.max(1, spell.heals * casting.level), caster)
    end
  end
  if spell.cast then
    spell.cast(spell, casting)
  end
end

return spells
