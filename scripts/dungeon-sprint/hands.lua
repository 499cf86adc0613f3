-- A hero's two hands. A weapon in hand is attached; the others are only owned.

local hands = {}

local HANDS = 2

---@param hero hero
---@return integer
local function free_hands(hero)
  local free = HANDS
  for _, held in ipairs(hero:attached("weapon")) do
    free = free - held.hands
  end
  return free
end

---A second shield or wand adds nothing to the first.
---@param hero hero
---@param weapon weapon
---@return weapon?
local function twin_in_hand(hero, weapon)
  return weapon.damage == 0 and hero:bears("weapon:" .. weapon.definition.id) or nil
end

---Takes a weapon in hand if it fits beside the others.
---@param hero hero
---@param weapon weapon
function hands.offer(hero, weapon)
  if not weapon.innate and weapon.hands <= free_hands(hero) and not twin_in_hand(hero, weapon) then
    weapon:attach(hero)
  end
end

---Takes a weapon in hand, and puts away what no longer fits: other weapons before a shield or a wand.
---@param hero hero
---@param weapon weapon
function hands.take(hero, weapon)
  if weapon.bearer or weapon.innate or twin_in_hand(hero, weapon) then
    return
  end
  for _, spare_tools in ipairs { true, false } do
    for _, held in ipairs(hero:attached("weapon")) do
      if weapon.hands > free_hands(hero) and held.hands > 0 and not (spare_tools and held.damage == 0) then
        held:detach()
      end
    end
  end
  weapon:attach(hero)
end

---What a hero attacks with when he names no weapon.
---@param hero hero
---@return weapon?
function hands.default(hero)
  local favourite, innate = hero.favourite, nil
  if favourite and favourite.bearer == hero and favourite.damage > 0 then
    return favourite
  end
  for _, weapon in ipairs(hero:owned("weapon")) do
    if weapon.damage > 0 then
      if weapon.bearer then
        return weapon
      elseif weapon.innate then
        innate = innate or weapon
      end
    end
  end
  return innate
end

return hands
