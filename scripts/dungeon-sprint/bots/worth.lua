-- What a move is worth to the tactician, in HP taken from the foes, from the data of definitions and the trials of their code.

local targets = require "targets"
local trials = require "bots.trials"

local worth = {}

local min = math.min

-- What a hero's HP is worth when a foe is kept from taking it.
local SPARED = 1.6
-- A trial has every foe strike one hero, who is really the target of about this share of the blows.
local EXPOSURE = 0.9
-- The share of what is done in later rounds that comes before the fight is over.
local LATER = 0.5

---@param dice string|number
---@return number mean of plain dice such as `2d6+1`; 5 for anything more elaborate
local function read_mean(dice)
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

---@param dice string|number
---@return number
local function mean(dice)
  return game:rehearse(read_mean, dice) -- patterns are slow
end

---Felling a foe also stops its attacks, so blows go to those who hit hardest for the HP that they have left.
---@param foe Creature
---@param amount number
---@return number
function worth.damage(foe, amount)
  local hp, threat = foe.hp, foe.kind == "monster" and foe.damage * foe.actions or foe.level
  local dealt = amount - foe.armor
  if dealt <= 0 then
    return 0
  elseif dealt >= hp then
    return hp + 1.5 * threat
  end
  return dealt * (1 + 0.7 * threat / hp)
end

---@param hp integer
---@return number
local function need(hp)
  return hp == 0 and 1.6 or hp <= 4 and 1.2 or 0.4
end

---@param friend Creature
---@param amount number
---@return number
function worth.healing(friend, amount)
  local hp = friend.hp
  local healed = min(amount, friend.max_hp - hp)
  if friend.kind ~= "hero" then
    return healed / 4
  end
  return healed * need(hp)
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

---What a power's trial is worth on one foe.
---@param foe Creature
---@param now number
---@param later number
---@param spared number
---@return number
local function on_foe(foe, now, later, spared)
  local hp = foe.hp
  local value = now > 0 and worth.damage(foe, now + foe.armor) or now
  return now >= hp and value or value + min(hp - now, later + SPARED * spared)
end

---@param foes Creature[]
---@return Creature
local function strongest(foes)
  local best = foes[1]
  for _, foe in ipairs(foes) do
    best = foe.level > best.level and foe or best
  end
  return best
end

---What the code of a spell, an item or a feat is worth, by its trials.
---@param user hero
---@param power Definition
---@param level integer
---@param target Creature
---@param foes Creature[]
---@return number? worth nothing if it cannot be tried out
function worth.tried(user, power, level, target, foes)
  local hostile = target.side == "foes"
  local foe = hostile and target or strongest(foes)
  if not foe then
    return 0
  end
  local now, later, spared, splash, spared_other, healed, shared, edge, effect =
    trials.effects(power, level, foe.definition, foe.level, foe.distance)
  if not now then
    return nil
  elseif effect and target:bears(effect) then
    later, spared, spared_other, edge = 0, 0, 0, 0
  end
  local friend, value = hostile and user or target, LATER * edge
  if healed ~= 0 then
    value = value + (healed > 0 and worth.healing(friend, healed) or healed * SPARED * need(friend.hp + healed > 0 and friend.hp or 0))
  end
  if shared ~= 0 then
    value = value + shared * need(friend.hp) * (#game:party() - 1)
  end
  if not hostile then
    value = value + (friend.hp > 0 and need(friend.hp) * EXPOSURE * (spared + (foes[2] and spared_other or 0)) * SPARED or 0)
    spared, spared_other = 0, 0
  end
  value = value + on_foe(foe, now, later, spared)
  if splash ~= 0 or spared_other ~= 0 or power.target == "foes" then
    for _, other in ipairs(foes) do
      if other ~= foe and power.target == "foes" then
        now, later, spared = trials.effects(power, level, other.definition, other.level, other.distance)
        value = value + (now and not (effect and other:bears(effect)) and on_foe(other, now, later, spared) or 0)
      elseif other ~= foe then
        value = value + on_foe(other, splash, 0, spared_other)
      end
    end
  end
  return value
end

---@param caster hero
---@param spell spell
---@param level integer
---@param target Creature
---@param foes Creature[]? his enemies, if they are at hand
---@return number worth
---@return boolean? untried whether its code could not be tried out, and counts for nothing
function worth.spell(caster, spell, level, target, foes)
  local hint = spell.worth
  local tried = spell.cast and not hint and worth.tried(caster, spell --[[@as Definition]], level, target, foes or caster:enemies())
  if tried then
    return tried
  end
  return outright(caster, spell, target, spell.damage * level, spell.heals * level) + (hint and hint(spell, level, target) or 0),
    spell.cast ~= nil and not hint
end

---@param user hero
---@param item consumable
---@param target Creature
---@return number worth
---@return boolean? untried
function worth.item(user, item, target)
  if item.summons then
    return 4 + 3 * game:definition("monster", item.summons).level
  end
  local value, untried = outright(user, item, target, item.damage and mean(item.damage) or 0, item.heals and mean(item.heals) or 0), false
  if item.spell then
    local cast, unknown = worth.spell(user, game:definition("spell", item.spell), item.level, target)
    value, untried = value + cast, unknown or false
  end
  if item.use then
    local tried = worth.tried(user, item.definition or item, 0, target, user:enemies())
    value, untried = value + (tried or 0), untried or not tried
  end
  return value, untried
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
