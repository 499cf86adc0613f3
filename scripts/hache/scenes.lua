-- What this game adds to an encounter: moves with three outcomes, bands that fit the party, and ambushes.

require "lib.scenes"
local extras = require "lib.extras"
local fighting = require "fighting"
local moves = require "moves"
local outcomes = require "lib.outcomes"

local scenes = {}

local USUAL_PARTY = 4

local AXE = { en = "Axe", fr = "Hache" }
local NOT_AXE = { en = "Not Axe", fr = "Pas Hache" }
local NOTHING_OFFERED = { en = "This place offers nothing more to try.", fr = "Les lieux n’offrent plus rien à tenter." }
local AMBUSHED = { en = "Ambush! {1} leaps at {2}.", fr = "Embuscade ! {1} saute sur {2}." }
local FORESEEN = {
  en = "So much for the ambush: the axes are out already.",
  fr = "Tant pis pour l’embuscade : les haches sont déjà sorties.",
}

local MOD_ONLY = { "mod" }

---@param check table
---@return Text
local function score_name(check)
  return check.axe and AXE or NOT_AXE
end

patch.rule "scenes" {
  check_extras = MOD_ONLY,
  describe_check = function(dwarf, check) return score_name(check), moves.odds(scenes.bonus(dwarf, check)) end,
  check_keys = {
    axe = { "boolean", "He strikes something with his main weapon, and adds Axe. Otherwise it is subtracted." },
    fast = { "boolean", "It needs movement or speed, so armour lowers it." },
    against = { "string", "The id of the creature, or of its definition, that it opposes." },
    influence = { "string", "Likewise, of the one whom he tries to sway." },
    mod = { "integer", "A bonus or a penalty." },
  },
}

event "approach" {
  text = "A foe has come near, before any step of the scene or any blow.",
  fields = { foe = { "entity", "Who is coming." } },
}

event "ambush" {
  text = "A foe is about to strike before the first round. Cancel it to spoil the surprise.",
  fields = { foe = { "entity", "Who lies in wait." } },
}

---@param id? string of a creature or of its definition
---@return Creature?
function scenes.find(id)
  for _, creature in ipairs(id and game:creatures() or {}) do
    if not creature.down and (creature.id == id or creature.definition.id == id) then
      return creature
    end
  end
end

---@param dwarf dwarf
---@param check table
---@return Move
local function as_move(dwarf, check)
  return {
    weapon = check.axe and dwarf.kind == "dwarf" and dwarf:weapons()[1] or nil,
    against = scenes.find(check.influence or check.against),
    influence = check.influence ~= nil,
    fast = check.fast,
    mod = check.mod,
  }
end

---@param dwarf dwarf
---@param check table
---@return integer
function scenes.bonus(dwarf, check)
  return moves.bonus(dwarf, as_move(dwarf, check))
end

---@param dwarf dwarf
---@param move Move
---@return Result
function scenes.roll(dwarf, move)
  local label = { purpose = "check", text = move.weapon and AXE or NOT_AXE }
  -- Whatever is done while real dice wait counts for this roll.
  while game:is_manual(dwarf) do
    local changed, added = game:await_dice(moves.dice(moves.bonus(dwarf, move)), dwarf, label, MOD_ONLY)
    if not changed then
      break
    end
    move.mod = (move.mod or 0) + extras.mod(added)
  end
  return moves.roll(dwarf, moves.bonus(dwarf, move), label)
end

---@return dwarf[]
function scenes.awake()
  local found = {}
  for _, dwarf in ipairs(game:party()) do
    if dwarf.kind == "dwarf" and not dwarf.unconscious then
      found[#found + 1] = dwarf
    end
  end
  return found
end

---@param check table
---@return dwarf?, integer
function scenes.best_for(check)
  local best, highest = nil, 0
  for _, dwarf in ipairs(scenes.awake()) do
    local bonus = scenes.bonus(dwarf, check)
    if not best or bonus > highest then
      best, highest = dwarf, bonus
    end
  end
  return best, highest
end

---The moves of this scene that have not been tried.
---@param wanted? fun(move: table): boolean
---@return table[]
function scenes.offered(wanted)
  local scene, found = game.encounter, {}
  for _, move in ipairs(scene.moves or found) do
    local target = move.check.influence or move.check.against
    local is_open = not scene.tried[move.id] and (not target or scenes.find(target))
    if is_open and (not move.needs or outcomes.allows({ needs = move.needs }, scene)) and (not wanted or wanted(move)) then
      found[#found + 1] = move
    end
  end
  return found
end

---@param dwarf dwarf
---@param move table
function scenes.attempt(dwarf, move)
  local scene = game.encounter
  scene.tried[move.id], scene.undecided = true, false
  if not scene:play(move, dwarf) and not game.fighting and #game:party() == 0 then
    game:leave("lost")
  end
end

---One of the scene's moves, even if an edit has just taken it off the menu.
---@param id string
---@return table?
function scenes.move(id)
  for _, move in ipairs(game.encounter.moves or {}) do
    if move.id == id then
      return move
    end
  end
end

---Spawns foes listed for four dwarves: a crowd grows or shrinks with the party, and a lone foe's HP does.
---@param band string[]
local function muster(band)
  local share, counts = math.max(1, #game:party()) / USUAL_PARTY, {}
  for _, id in ipairs(band) do
    counts[id] = (counts[id] or 0) + 1
  end
  for _, id in ipairs(band) do
    if counts[id] == 1 and not game:was_removed("foe", id) then
      game:spawn("foe:" .. id, { hp = math.ceil(game:definition("foe", id).hp * share) })
    elseif counts[id] then
      for _ = 1, math.max(1, math.floor(counts[id] * share + 0.5)) do
        game:spawn("foe:" .. id)
      end
    end
    counts[id] = nil
  end
end

local function spring_ambush()
  local dwarves, struck, spoiled = scenes.awake(), 0, false
  for _, foe in ipairs(game:foes()) do
    if game:emit("ambush", foe).cancelled then
      spoiled = true
    elseif struck < #dwarves then
      struck = struck + 1
      game:say(AMBUSHED, foe, dwarves[struck])
      fighting.defend(dwarves[struck], foe --[[@as foe]])
    end
  end
  if spoiled and struck == 0 then
    game:say(FORESEEN)
  end
end

patch.kind "encounter" {
  check = require "move_faults",
  fields = {
    band = { "list", "Foes for a party of four, which are fitted to the party that comes.", of = "foe", hidden = true },
    cast = { "list", "Those who are here to be talked to: they stand aside, and leave with the scene.", of = "foe", hidden = true },
    ambush = { "boolean", "Whether each foe makes a dwarf defend himself before the first round.", hidden = true },
    moves = { "any", "Outcomes with an `id`, a `name` and a `check`, each of which can be tried once.", default = false, hidden = true },
    dilemma = { "text", "A question: the party must answer it with one of the `moves` as the scene opens.", hidden = true },
    tried = { "map", "The moves that have been tried.", hidden = true },
  },
}

patch.kind "game" {
  fields = { alarm = { "boolean", "Whether the party has been heard, so that its next fight begins with an ambush.", hidden = true } },
  methods = {
    check = {
      signature = "fun(self: game, dwarf: dwarf, check: table, added?: table): string",
      text = "Rolls a move with the keys of a scene's check, and returns `success`, `partial` or `failure`.",
      run = function(_, dwarf, check, added)
        local move = as_move(dwarf, check)
        move.mod = (move.mod or 0) + extras.mod(added)
        return scenes.roll(dwarf, move)
      end,
    },
    muster = {
      signature = "fun(self: game, band: string[])",
      text = "Spawns foes listed for a party of four, fitted to this one.",
      run = function(_, band) muster(band) end,
    },
  },
}

rule "arrivals" {
  name = { en = "Arrivals", fr = "Arrivées" },
  text = {
    en = "Brings in a scene's band and cast, and springs its ambush.",
    fr = "Fait entrer ennemis et figurants, et tend l’embuscade.",
  },
  hidden = true,
  on_start = {
    phase = "first",
    run = function()
      game:muster(game.encounter.band)
      for _, id in ipairs(game.encounter.cast) do
        game:spawn("foe:" .. id, { side = "allies" })
      end
    end,
  },
  on_spawn = function(_, spawn)
    if spawn.creature.side == "foes" then
      game:emit("approach", spawn.creature)
    end
  end,
  on_fight_start = function()
    if game.encounter.ambush then
      game.encounter.ambush = false
      spring_ambush()
    elseif game.alarm then
      game.alarm = false
      spring_ambush()
    end
  end,
  on_end = {
    phase = "last",
    run = function(_, ending)
      for _, id in ipairs(ending.encounter.cast) do
        local extra = scenes.find(id)
        if extra then
          extra:remove()
        end
      end
    end,
  },
}

action "stunt" {
  name = { en = "Stunt", fr = "Coup d’éclat" },
  aliases = { "coup", "éclat" },
  text = { en = "Try what this place offers.", fr = "Tenter ce que les lieux permettent." },
  forbid = function(dwarf)
    if game.encounter.dilemma or dwarf.side == "foes" or #scenes.offered() == 0 then
      return moves.why_not(dwarf) or NOTHING_OFFERED
    end
    return moves.why_not(dwarf)
  end,
  describe = function(dwarf)
    local offered = scenes.offered()
    if #offered == 1 then
      return game:text("{1}. {2}", offered[1].name or offered[1].id, moves.odds(scenes.bonus(dwarf, offered[1].check)))
    end
    local names = {}
    for index, move in ipairs(offered) do
      names[index] = move.name or move.id
    end
    return game:text("{1}", names)
  end,
  params = {
    move = { "choice", { en = "Which?", fr = "Lequel ?" },
      choices = function(dwarf)
        local options = {}
        for index, move in ipairs(scenes.offered()) do
          options[index] = { id = move.id, name = move.name, text = moves.odds(scenes.bonus(dwarf, move.check)) }
        end
        return options
      end },
  },
  run = function(dwarf, args) scenes.attempt(dwarf, scenes.move(args.move) --[[@as table]]) end,
}

return scenes
