-- What an idea of the player's own can do in a fight: harm, hinder, help or get past.

local aims = {}

local HARM = { en = "damage", fr = "dégâts", purpose = "damage" }
local NOW = { en = "{1}: {2}. {3}", fr = "{1} : {2}. {3}" }
local SLIPS_BY = { en = "The party gets past, and leaves the loot behind.", fr = "La bande passe, en laissant là le butin." }
local NO_WAY_PAST = { en = "There is no getting past this fight.", fr = "Impossible de contourner ce combat." }
local NO_FIGHT = { en = "An aim is for a fight.", fr = "On ne fixe un but qu’en combat." }

---Attaches an effect, and says what it does.
---@param creature Creature
---@param id string
---@param clock? Creature until whose next turn it lasts
function aims.afflict(creature, id, clock)
  local effect = creature:apply(id, clock and { clock = clock, turns = 1 })
  if effect then
    game:say(NOW, creature, effect, effect.text or "")
  end
end

---The enemy who was named, or else the one with the most HP.
---@param dwarf dwarf
---@param named? Creature
---@return foe?
function aims.enemy(dwarf, named)
  local biggest
  for _, enemy in ipairs(dwarf:enemies()) do
    if enemy == named then
      return enemy
    elseif not biggest or enemy.hp > biggest.hp then
      biggest = enemy
    end
  end
  return biggest
end

---The dwarf who was named, or else the next one to play.
---@param dwarf dwarf
---@param named? Creature
---@return Creature
local function friend_of(dwarf, named)
  local first, following, passed
  for _, friend in ipairs(dwarf:friends()) do
    if friend:get("unconscious") == false then
      if friend == named then
        return friend
      end
      first, following = first or friend, following or passed and friend
    end
    passed = passed or friend == dwarf
  end
  return following or first or dwarf
end

---@param dwarf dwarf
---@return boolean
function aims.can_pass(dwarf)
  return dwarf.side ~= "foes" and game.encounter.stretch ~= "lair" and not game.encounter.waves
end

---Wins the scene without its reward.
function aims.get_past()
  local scene = game.encounter
  game:say(SLIPS_BY)
  for _, foe in ipairs(game:foes()) do
    foe:remove()
  end
  if not scene.hub then
    scene.reward = false
    game:leave("won")
  end
end

---@class Aim
---@field id string
---@field name { en: string, fr: string }
---@field text Text
---@field aliases string[]
---@field achieve fun(dwarf: dwarf, named?: Creature)

---@type Aim[]
local AIMS = {
  {
    id = "harm", name = { en = "Harm", fr = "Blesser" }, aliases = { "blesser", "nuire" },
    text = { en = "Damage that no armour stops.", fr = "Des dégâts qu’aucune armure n’arrête." },
    achieve = function(dwarf, named)
      local foe = aims.enemy(dwarf, named)
      if foe then
        foe:hurt((game:roll("d" .. game.harm_die, dwarf, HARM)), dwarf)
      end
    end,
  },
  {
    id = "hinder", name = { en = "Hinder", fr = "Gêner" }, aliases = { "gêner", "gener" },
    text = { en = "A foe's blows are weaker for a while.", fr = "Les coups d’un ennemi faiblissent un moment." },
    achieve = function(dwarf, named)
      local foe = aims.enemy(dwarf, named)
      if foe then
        aims.afflict(foe, "effect:hindered", dwarf)
      end
    end,
  },
  {
    id = "help", name = { en = "Help", fr = "Aider" }, aliases = { "aider" },
    text = { en = "A friend is rid of his consequences, and hits better.", fr = "Un ami est quitte de ses conséquences, et frappe mieux." },
    achieve = function(dwarf, named)
      local friend = friend_of(dwarf, named)
      for _, suffered in ipairs(friend:owned("consequence")) do
        suffered:remove()
      end
      aims.afflict(friend, "effect:helped")
    end,
  },
  {
    id = "past", name = { en = "Get past", fr = "Passer" }, aliases = { "passer" },
    text = { en = "The fight is over, with no loot.", fr = "Le combat s’arrête, sans butin." },
    achieve = aims.get_past,
  },
}

---The aims, as the choices of a parameter.
---@return table[]
function aims.choices()
  local options = {}
  for index, aim in ipairs(AIMS) do
    options[index] = { id = aim.id, name = aim.name, text = aim.text, aliases = aim.aliases }
  end
  return options
end

---@param dwarf dwarf
---@param id string
---@return Text?
function aims.why_not(dwarf, id)
  if not game.fighting then
    return NO_FIGHT
  elseif id == "past" and not aims.can_pass(dwarf) then
    return NO_WAY_PAST
  end
end

---@param word string
---@return Aim?
function aims.called(word)
  for _, aim in ipairs(AIMS) do
    if word == aim.id or word == aim.aliases[1] or word == aim.aliases[2] then
      return aim
    end
  end
end

---The aim of an idea that was given none: the last one that its words name, or else to hinder.
---A human GM says what an idea does, unless it ends with its aim.
---@param dwarf dwarf
---@param idea string
---@return Aim?
function aims.guess(dwarf, idea)
  local named, last
  for word in idea:lower():gmatch("[%a\128-\255]+") do
    last = aims.called(word)
    if last and aims.why_not(dwarf, last.id) then
      last = nil
    end
    named = last or named
  end
  if game:is_manual("gm") then
    return last
  end
  return named or aims.called("hinder")
end

return aims
