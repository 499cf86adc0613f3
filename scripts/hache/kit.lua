-- A dwarf's weapons, armour and perks: what he starts with, and what is given and taken.

local kit = { PERKS = 2 }

kit.TWO_PERKS = {
  en = "A main weapon has exactly two perks, and they differ.",
  fr = "Une arme principale a exactement deux avantages, et ils sont différents.",
}
local ALREADY_HAS = { en = "{1} already has that: {2}.", fr = "{1} a déjà cela : {2}." }
local DWARVES_ONLY = {
  en = "That is for dwarves. Change a foe's numbers with /set.",
  fr = "C’est réservé aux nains. Changez les chiffres d’un ennemi avec /regler.",
}

---@param dwarf dwarf
---@return integer
function kit.armor_worn(dwarf)
  return dwarf.wearing and game:definition("armor", dwarf.armor).class or 0
end

---@param dwarf dwarf
---@return Definition? weapon nothing if it has been taken from him
function kit.main_weapon(dwarf)
  return not dwarf.disarmed and game:definition("weapon", dwarf.weapon) or nil
end

---@param dwarf dwarf
---@return Definition[]
function kit.weapons(dwarf)
  local weapons, seen = { kit.main_weapon(dwarf) }, { [dwarf.weapon] = not dwarf.disarmed }
  local function offer(weapon)
    if not seen[weapon.id] then
      seen[weapon.id] = true
      weapons[#weapons + 1] = weapon
    end
  end
  for _, owned in ipairs(dwarf:owned("weapon")) do
    offer(owned.definition)
  end
  for _, weapon in ipairs(game:definitions("weapon")) do
    if weapon.at_hand then
      offer(weapon)
    end
  end
  return weapons
end

---The weapons of a dwarf, as the choices of a parameter.
---@param dwarf dwarf
---@return Definition[]
function kit.choices(dwarf)
  return dwarf:weapons()
end

---@param dwarf dwarf
---@param weapon Definition
---@return string
function kit.damage(dwarf, weapon)
  return weapon.id == dwarf.weapon and weapon.main_damage or weapon.damage
end

---Keeps the fields that a dwarf was made from in step with what he now owns.
---@param dwarf dwarf
local function take_stock(dwarf)
  local perks, carries = {}, {}
  for _, thing in ipairs(dwarf:owned()) do
    local id = thing.definition.id
    if thing.kind == "perk" then
      perks[#perks + 1] = id
    elseif thing.kind == "weapon" and id ~= dwarf.weapon then
      carries[#carries + 1] = id
    end
  end
  dwarf.perks, dwarf.carries = perks, carries
end

---Whether a weapon would do as well as his main one in its place, and no better as a spare.
---@param dwarf dwarf
---@param weapon Definition
---@return boolean
local function rivals(dwarf, weapon)
  local main = game:definition("weapon", dwarf.weapon)
  local function mean(dice) return game:odds(dice, dwarf).Mean end
  local as_main = mean(weapon.main_damage)
  return not weapon.at_hand and (weapon.ranged or not main.ranged) and as_main >= mean(main.main_damage) and as_main >= mean(weapon.damage)
end

---What `/give` does with a weapon, an armour, a perk or gear.
---@param dwarf Creature
---@param definition Definition
---@param found boolean? it comes from the story, which goes on even if he cannot have it
function kit.give(dwarf, definition, found)
  local decline = found and game.say or game.refuse
  if dwarf.kind ~= "dwarf" then
    return decline(game, DWARVES_ONLY)
  end
  ---@cast dwarf dwarf
  if definition.kind == "perk" then
    local surplus = dwarf:owned("perk")[kit.PERKS]
    if dwarf:owns(definition) or surplus and game:is_manual(dwarf) then
      return decline(game, kit.TWO_PERKS)
    elseif surplus then
      surplus:remove() -- a machine trades his second perk, which is how a simulation ranks them
    end
  elseif definition.kind == "armor" then
    for _, old in ipairs(dwarf:owned("armor")) do
      old:remove()
    end
    dwarf.armor, dwarf.wearing = definition.id, true
  elseif definition.kind == "weapon" then
    -- A spare is seldom worth drawing, so a machine takes up one that is no worse, which is how a simulation ranks them.
    if not (found or game:is_manual(dwarf) or dwarf.disarmed) and rivals(dwarf, definition) then
      dwarf.weapon = definition.id
    end
    dwarf.disarmed = dwarf.disarmed and definition.id ~= dwarf.weapon
  elseif dwarf:owns(definition) and not definition.treasure then
    return decline(game, ALREADY_HAS, dwarf, definition)
  end
  dwarf:give(definition)
  take_stock(dwarf)
end

---@param owner Creature
---@param thing Thing
function kit.take(owner, thing)
  ---@cast owner dwarf
  local kind, definition = thing.kind, thing.definition
  thing:remove()
  if kind == "armor" then
    owner.armor = "none"
  elseif kind == "weapon" and definition.id == owner.weapon and not owner:owns(definition) then
    owner.disarmed = true
  end
  if owner.kind == "dwarf" then
    take_stock(owner)
  end
end

---Turns the fields of a new dwarf into things that he owns.
---@param dwarf dwarf
local function outfit(dwarf)
  local function add(id)
    if not dwarf:owns(id) then
      dwarf:give(id)
    end
  end
  add("weapon:" .. dwarf.weapon)
  add("armor:" .. dwarf.armor)
  if dwarf.shield then
    add("gear:shield")
  end
  if #dwarf.perks > kit.PERKS then
    game:refuse(kit.TWO_PERKS)
  end
  for _, id in ipairs(dwarf.perks) do
    add("perk:" .. id)
  end
  for _, id in ipairs(dwarf.carries) do
    add("weapon:" .. id)
  end
end

rule "outfit" {
  name = { en = "Outfit", fr = "Équipement" },
  text = {
    en = "Hands a new dwarf his weapons, armour and perks.",
    fr = "Remet à chaque nouveau nain ses armes, son armure et ses avantages.",
  },
  hidden = true,
  on_spawn = {
    phase = "first",
    run = function(_, spawn)
      -- One who comes from another game brings his things with him.
      if spawn.creature.kind == "dwarf" and #spawn.creature:owned() == 0 then
        outfit(spawn.creature)
      end
    end,
  },
}

return kit
