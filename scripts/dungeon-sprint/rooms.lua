-- Rooms: which encounters the crawl can use, the foes that fill them, and how the party comes in.

local party = require "party"
local rolls = require "rolls"

local rooms = {}

---Foe levels for each hero, by depth, before the `danger` dial. A fight past a depth's first room has one more.
local BUDGETS = { fight = { 2, 4, 4 }, boss = { 4, 6, 6 } }
local USUAL_PARTY = 4
local MOST_FOES_A_HERO = 3
---The percent that comes off the budget when a field of the game is off.
local EASED_WITHOUT = { detailed = 30, progression = 15, consumables = 5, luck = 4, qualifiers = 3, gear = 3 }
---What is left of a deeper boss's own lair, in percent, when there are no treasures to have found on the way.
local LAIR_WITHOUT_TREASURES = 82

local APPROACH = { en = "They have not seen you yet. What do you do?", fr = "On ne vous a pas encore vus. Que faites-vous ?" }
local DANGER = { en = "These foes outmatch you. What do you do?", fr = "Ces ennemis vous surclassent. Que faites-vous ?" }
local CHARGE = { id = "fight", name = { en = "Fight", fr = "Combattre" }, text = { en = "Go straight in.", fr = "Foncer." } }
local RETREAT = {
  id = "retreat", name = { en = "Retreat", fr = "Se replier" },
  text = { en = "Look for another way, with no loot.", fr = "Chercher un autre chemin, sans butin." },
}
local SNEAK = { en = "Sneak", fr = "Se faufiler" }
local SNEAK_TEXT = {
  en = "{1}, {2}: surprise them, or else they go first.",
  fr = "{1}, {2} : les surprendre, sinon ils agissent d’abord.",
}
local TOO_DEEP = {
  en = "depth is below the crawl's last, so it can never appear. Lower depth, or list it among an encounter's foes.",
  fr = "depth dépasse le fond du donjon : il n’apparaîtra jamais. Baissez depth, ou mettez-le dans les foes d’une rencontre.",
}
local TOO_STRONG = {
  en = "level is more than any room holds for four heroes, so it will never appear. Lower level, or write boss = true.",
  fr = "level dépasse ce qu’une salle contient pour quatre héros : il n’apparaîtra jamais. Baissez level, ou écrivez boss = true.",
}
local NO_HAUNT = {
  en = "tribe is that of no room, so it will never appear. Take a room's, such as goblin, brigand, beast or undead, or leave tribe out.",
  fr = "tribe n’est celle d’aucune salle : il n’apparaîtra jamais. Prenez goblin, brigand, beast ou undead, ou retirez tribe.",
}
local NO_DEPTH = {
  en = "depths lists none that the crawl has, so the room can never appear. They go from 1 to 3.",
  fr = "depths ne cite aucune profondeur du donjon : la salle n’apparaîtra jamais. Elles vont de 1 à 3.",
}

patch.kind "encounter" {
  fields = {
    room = { "string", "Makes it a room of the crawl. A fight or a boss with no foes of its own is filled within the budget.",
      values = { "fight", "trap", "find", "boss" } },
    depths = { "list", "The depths where the room can come; all of them unless given.", of = "integer" },
    sign = { "text", "What the party can tell of the room from a fork in the tunnel." },
    tribe = { "string", "The creatures that fill the room; any unless given." },
    keeper = { "id", "The boss of this lair; without one, any of the depth.", of = "monster" },
    share = { "integer", "The part of the budget that fills the room, in percent.", default = 100, min = 0 },
  },
}

---@param list any[]
---@param wanted any
---@return boolean
local function has(list, wanted)
  for _, item in ipairs(list) do
    if item == wanted then
      return true
    end
  end
  return false
end

---@return integer depth the GM may have set one that the crawl does not have
local function depth()
  return math.max(1, math.min(#BUDGETS.fight, game.depth))
end

---@param test fun(monster: Definition): boolean
---@return Definition[]
local function wild_monsters(test)
  local found = {}
  for _, monster in ipairs(game:definitions("monster")) do
    if monster.wild and not monster.hidden and test(monster) then
      found[#found + 1] = monster
    end
  end
  return found
end

---@param boss Definition
---@return boolean
local function is_of_this_depth(boss)
  return math.min(boss.depth, #BUDGETS.boss) == depth()
end

---@return Definition[] bosses those of this depth who have no lair of their own
local function homeless_bosses()
  local housed = {}
  for _, room in ipairs(game:definitions("encounter")) do
    housed[room.room == "boss" and room.keeper or ""] = true
  end
  return wild_monsters(function(monster) return monster.boss and is_of_this_depth(monster) and not housed[monster.id] end)
end

---A lair follows its keeper to whatever depth he has, and the plain one is kept for the bosses who have none.
---@param room Definition
---@return boolean
local function is_at_this_depth(room)
  if room.keeper and (room.shipped or #room.depths == 0) then
    local keeper = game:definition("monster", room.keeper)
    return is_of_this_depth(keeper) and (keeper.wild or not room.shipped)
  elseif room.id == "lair" and not homeless_bosses()[1] then
    return false
  end
  return #room.depths == 0 or has(room.depths, depth())
end

---It is rehearsed, so that it is worked out once for each depth and kinds of room.
---@param at integer
---@param fight boolean?
---@param trap boolean?
---@param find boolean?
---@param boss boolean?
---@return Definition ...
local function rooms_at(at, fight, trap, find, boss)
  local found, wanted = {}, { fight = fight, trap = trap, find = find, boss = boss }
  game.depth = at
  for _, room in ipairs(game:definitions("encounter")) do
    found[#found + 1] = wanted[room.room or ""] and is_at_this_depth(room) and room or nil
  end
  return unpack(found)
end

---Draws rooms for this depth, new ones before those already seen. The crawl's very first is no ambush.
---@param kinds table<string, boolean>
---@param count integer
---@param visited string[]
---@return Definition[]
function rooms.draw(kinds, count, visited)
  local fresh, seen, drawn, was_visited, is_first = {}, {}, {}, {}, not visited[1]
  for _, id in ipairs(visited) do
    was_visited[id] = true
  end
  for _, room in ipairs { game:rehearse(rooms_at, depth(), kinds.fight, kinds.trap, kinds.find, kinds.boss) } do
    if not (is_first and room.ambush) then
      local pool = was_visited[room.id] and seen or fresh
      pool[#pool + 1] = room
    end
  end
  while #drawn < count and (fresh[1] or seen[1]) do
    local pool = fresh[1] and fresh or seen
    drawn[#drawn + 1] = table.remove(pool, game:random(#pool, "route"))
  end
  return drawn
end

---@return integer percent
local function challenge()
  if game.challenge == "gentle" then
    return game.gentle_danger
  elseif game.challenge == "hard" then
    return game.hard_danger
  end
  return 100
end

---@param room encounter
---@return number pressure the `danger` dial and the challenge, eased for each rule that the party does without
local function pressure(room)
  local percent = 100
  for rule_id, worth in pairs(EASED_WITHOUT) do
    percent = percent - (game[rule_id] and 0 or worth)
  end
  if room.definition.keeper and depth() > 1 and not game.gear then
    percent = percent * LAIR_WITHOUT_TREASURES / 100
  end
  return game.danger * challenge() * percent / 1000000
end

---@param room encounter
---@return Definition?
local function boss_of(room)
  if room.keeper then
    return game:definition("monster", room.keeper)
  end
  local bosses = homeless_bosses()
  if not bosses[1] then
    bosses = wild_monsters(function(monster) return monster.boss and is_of_this_depth(monster) end)
  end
  return game:pick(bosses, "foes")
end

---Spawns a lair's boss, which is written for four heroes under the advanced rules and scaled to the others.
---@param room encounter
---@return monster?
local function spawn_boss(room)
  local boss = boss_of(room)
  if not boss then
    return nil
  end
  room.keeper = boss.id
  if boss.entrance then
    game:narrate(boss.entrance)
  end
  local size = pressure(room) * (#party.heroes() + 1) / (USUAL_PARTY + 1)
  local hp, might = math.max(1, math.ceil(boss.hp * size)), math.min(1, (1 + size) / 2)
  return game:spawn(boss, {
    hp = hp, max_hp = hp, level = math.ceil(boss.level * might), damage = math.ceil(boss.damage * might),
    actions = math.max(1, math.min(boss.actions, math.floor(boss.actions * size + 0.5))),
  })
end

---@param deepest integer
---@param tribe string?
---@return Definition ...
local function crowd_of(deepest, tribe)
  return unpack(wild_monsters(function(monster)
    return not monster.boss and monster.depth <= deepest and (not tribe or not monster.tribe or monster.tribe == tribe)
  end))
end

---Spawns foes until the budget is spent, taking the stronger of two draws so that crowds stay small.
---@param budget integer
---@param tribe string?
local function spawn_crowd(budget, tribe)
  local fitting = { game:rehearse(crowd_of, depth(), tribe) }
  for _ = 1, MOST_FOES_A_HERO * #party.heroes() do
    local affordable = {}
    for _, monster in ipairs(fitting) do
      affordable[#affordable + 1] = monster.level <= budget and monster or nil
    end
    if not affordable[1] then
      return
    end
    local one, other = game:pick(affordable, "foes"), game:pick(affordable, "foes")
    budget = budget - math.max(1, game:spawn(one.level >= other.level and one or other).level)
  end
end

---@param room encounter
local function fill(room)
  local further = room.room == "fight" and game:in_crawl() and game.hub.progress > 1
  local each = BUDGETS[room.room][depth()] + (further and 1 or 0)
  local budget = math.floor(each * #party.heroes() * pressure(room) * room.share / 100)
  local boss = room.room == "boss" and spawn_boss(room)
  spawn_crowd(budget - (boss and boss.level or 0), boss and boss.tribe or room.tribe)
  if #game:foes() == 0 then
    spawn_crowd(math.max(1, budget))
  end
end

---Foes that a scene names have no budget, so the challenge goes to their HP.
local function scale_written_foes()
  for _, foe in ipairs(challenge() ~= 100 and game:foes() or {}) do
    local hp, max_hp = math.ceil(foe.hp * challenge() / 100), math.ceil(foe.max_hp * challenge() / 100)
    foe.max_hp = max_hp
    foe.hp = hp
  end
end

---@param tribe string
---@return boolean
local function is_haunted_by(tribe)
  for _, room in ipairs(game:definitions("encounter")) do
    if room.tribe == tribe then
      return true
    end
  end
  return #wild_monsters(function(monster) return monster.boss and monster.tribe == tribe end) > 0
end

patch.kind "monster" {
  warn = function(monster, named)
    local depths, richest = #BUDGETS.boss, BUDGETS.boss[#BUDGETS.boss] * USUAL_PARTY
    if named or monster.boss or monster.hidden or not monster.wild then
      return nil
    elseif monster.depth > depths then
      return TOO_DEEP
    elseif monster.level > richest then
      return TOO_STRONG
    elseif monster.tribe and not is_haunted_by(monster.tribe) then
      return NO_HAUNT
    end
  end,
}

patch.kind "encounter" {
  warn = function(room, named)
    if named or not room.room or #room.depths == 0 then
      return nil
    end
    for _, listed in ipairs(room.depths) do
      if BUDGETS.fight[listed] then
        return nil
      end
    end
    return NO_DEPTH
  end,
}

---@return hero
local function stealthiest()
  local best, best_goal = nil, -math.huge
  for _, hero in ipairs(game:party()) do
    local goal = rolls.assess(hero, "sneak", "movement").goal
    if goal > best_goal then
      best, best_goal = hero, goal
    end
  end
  return best
end

---Offers a retreat from a dangerous fight, and stealth where the room has no opening of its own.
---@param room encounter
---@return boolean retreated
local function approach(room)
  local options, odds, deadly = { CHARGE }, 0, game:rating(true) == "deadly"
  local scout = not (room.ambush or room.steps or room.room == "boss") and stealthiest() or nil
  local watched = { mod = -#game:foes() - game.depth }
  if scout then
    local roll = rolls.assess(scout, "sneak", "movement", nil, nil, watched)
    options[2], odds = { id = "sneak", name = SNEAK, text = game:text(SNEAK_TEXT, scout, rolls.describe(roll)) }, rolls.chance(roll)
  end
  if deadly and not room.no_escape then
    options[#options + 1] = RETREAT
  end
  local details = { topic = "approach", about = odds, party = true }
  local answer = options[2] and game:ask(game:party()[1], deadly and DANGER or APPROACH, options, details)
  if scout and answer == "sneak" and not game:sneak(scout, watched) then
    game.opening = "alert"
  end
  return answer == "retreat"
end

---Only what the party had time to pick up is left behind.
local function leave_ground()
  game.ground = {}
end

rule "rooms" {
  name = { en = "Rooms", fr = "Salles" },
  text = { en = "Fills rooms with foes, within the budget.", fr = "Peuple les salles d’ennemis, dans les limites du budget." },
  hidden = true,
  on_start = {
    phase = "first",
    run = function(_, start)
      local room = game.encounter
      for _, hero in ipairs(party.heroes()) do
        hero.had_respite = false
      end
      if BUDGETS[room.room or ""] and #game:foes() == 0 and not room.waves then
        fill(room)
      elseif not room.hub then
        scale_written_foes()
      end
      if game:in_crawl() and game:foes()[1] and game:party()[1] and approach(room) then
        game:leave("fled")
        start:cancel(RETREAT.name)
      end
    end,
  },
  on_end = function() game.opening = "plain" end,
  on_onward = leave_ground,
  on_rest_end = leave_ground,
}

return rooms
