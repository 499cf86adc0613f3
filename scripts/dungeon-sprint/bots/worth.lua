-- What a move is worth to the tactician, in HP taken from the foes, judged from the data of definitions.

local targets = require "targets"

local worth = {}

---@param dice string|number
---@return number mean of plain dice such as `2d6+1`; 5 for anything more elaborate
local function mean(dice)
  -- The commonest form is read with one pattern, since patterns are slow.
  local bonus, sides = tostring(dice):match("^(%d+)%+1d(%d+)$")
  if bonus then
    return tonumber(bonus) + (tonumber(sides) + 1) / 2
  end
  local total, plain = 0, tostring(dice):gsub("%s", "")
  for sign, term in ("+" .. plain):gmatch("([+-])([^+-]+)") do
    local count, faces = term:match("^(%d*)[dD](%d+)$")
    local value = faces and (tonumber(count) or 1) * (tonumber(faces) + 1) / 2 or tonumber(term)
    if not value then
      return 5
    end
    total = total + (sign == "-" and -value or value)
  end
  return total
end

---Felling a foe also stops its attacks, so blows go to those who hit hardest for the HP that they have left.
---@param foe Creature
---@param amount number
---@return number
function worth.damage(foe, amount)
  local hp, threat = foe.hp, foe.kind == "monster" and foe.damage * foe.actions or foe.level
  local dealt = math.max(0, amount - foe.armor)
  if dealt >= hp then
    return hp + 1.5 * threat
  end
  return dealt * (1 + 0.7 * threat / hp)
end

---@param friend Creature
---@param amount number
---@return number
function worth.healing(friend, amount)
  local hp = friend.hp
  local healed = math.min(amount, friend.max_hp - hp)
  if friend.kind ~= "hero" then
    return healed / 4
  end
  return healed * (hp == 0 and 1.6 or hp <= 4 and 1.2 or 0.4)
end

---@param creature Creature
---@param damage number
---@param healing number
---@return number
local function on_one(creature, damage, healing)
  local harm = (damage > 0 and worth.damage(creature, damage) or 0) - (healing > 0 and worth.healing(creature, healing) or 0)
  return creature.side == "foes" and harm or -harm
end

---@param user hero
---@param power spell|consumable
---@param target Creature
---@param damage number
---@param healing number
---@return number
local function outright(user, power, target, damage, healing)
  if damage == 0 and healing == 0 then
    return 0
  elseif power.target ~= "foes" then
    return on_one(target, damage, healing)
  end
  local total = 0
  for _, foe in ipairs(user:enemies()) do
    total = total + on_one(foe, damage, healing)
  end
  return total
end

---@param caster hero
---@param spell spell
---@param level integer
---@param target Creature
---@return number
function worth.spell(caster, spell, level, target)
  local extra = spell.worth and spell.worth(spell, level, target) or 0
  return outright(caster, spell, target, spell.damage * level, spell.heals * level) + extra
end

---@param user hero
---@param item consumable
---@param target Creature
---@return number
function worth.item(user, item, target)
  if item.summons then
    return 4 + 3 * game:definition("monster", item.summons).level
  elseif item.spell then
    return worth.spell(user, game:definition("spell", item.spell), item.level, target)
  end
  return outright(user, item, target, item.damage and mean(item.damage) or 0, item.heals and mean(item.heals) or 0)
end

---How much a hero would like to carry something.
---@param hero hero
---@param item Thing|Definition
---@return number
function worth.keeping(hero, item)
  if item.kind == "consumable" then
    return item.summons and 3 + 3 * game:definition("monster", item.summons).level
      or item.heals and mean(item.heals) + 2 or item.damage and mean(item.damage) or 4
  elseif item.kind == "gear" then
    return 1 + 2 * (item.modifies and item.modifies.armor or 0)
  elseif item.damage == 0 then
    return 2.5
  end
  local skill = hero:maximum(item.ranged and "dexterity" or "strength")
  return (item.damage + item.critical / 5) * (skill + 1) / 20 * (item.reloads and 0.6 or 1)
end

---@param user hero
---@return Creature hero the one with the fewest HP, the fallen included
function worth.neediest(user)
  local neediest = user
  for _, hero in ipairs(game:creatures(user.side)) do
    if hero.hp < neediest.hp and not hero.benched and hero.kind == "hero" then
      neediest = hero
    end
  end
  return neediest
end

---Whom it is worth trying a spell or an item on.
---@param user hero
---@param power spell|consumable|signature
---@return Creature[]
function worth.candidates(user, power)
  if power.target == "foe" then
    return user:enemies()
  end
  return { power.target == "friend" and worth.neediest(user) or targets.resolve(user, power) }
end

return worth
