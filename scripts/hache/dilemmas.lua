-- A dilemma: the party picks one of the scene's moves and who makes it, or tries an idea of its own.

local aims = require "aims"
local extras = require "lib.extras"
local improvising = require "improvising"
local moves = require "moves"
local scenes = require "scenes"

local dilemmas = {}

local WHO = { en = "Who has a go?", fr = "Qui s’y colle ?" }
local BEST = "{1}, {2}"
local OWN_IDEA = {
  id = "try", name = { en = "Try an idea of your own", fr = "Tenter une idée à vous" }, aliases = { "tenter", "essayer" },
  text = { en = "Risks d6 HP.", fr = "Risque d6 PV." },
}
local WHAT = { en = "What do you try?", fr = "Que tentez-vous ?" }
local HARD_WAY = { hurt = "d6", say = {
  en = "You get through the hard way, {name} first.", fr = "Vous passez à la dure, {name} en tête." } }

patch.kind "encounter" {
  fields = {
    prize = { "any", "The outcome that an idea of the party's own wins at the dilemma, besides getting through.",
      default = false, hidden = true },
    undecided = { "boolean", "Whether the dilemma waits for its answer.", hidden = true },
  },
}

---The check of an idea of the party's own.
---@return table
local function own_check()
  return { mod = #game:foes() > 0 and -game.past_penalty or 0 }
end

---Whether an idea of this dwarf's would answer a dilemma.
---@param dwarf dwarf
---@return boolean
function dilemmas.waits_for(dwarf)
  return game.encounter.undecided and not game.fighting and dwarf.side ~= "foes"
end

---Answers the dilemma with an idea of the party's own. If it fails, a human GM says how, and the question stands.
---@param dwarf dwarf
---@param move Move
function dilemmas.improvise(dwarf, move)
  local scene = game.encounter
  move.mod = (move.mod or 0) + own_check().mod
  local result, foe = improvising.roll(dwarf, move), aims.enemy(dwarf, move.against)
  if result == "failure" and game:is_manual("gm") then
    return
  end
  scene.undecided = false
  if result == "failure" and foe then
    foe:strike(dwarf)
  elseif result == "failure" then
    scene:play(HARD_WAY, dwarf)
  else
    scene:play(scene.prize or nil, dwarf)
    if foe and aims.can_pass(dwarf) then
      aims.get_past()
    elseif foe then
      aims.afflict(foe, "effect:hindered", dwarf)
    end
    improvising.pay(dwarf, result)
  end
  if #game:party() == 0 then
    game:leave("lost")
  end
end

---The check that goes with an answer to the dilemma.
---@param id string
---@return table
function dilemmas.check_of(id)
  local move = scenes.move(id)
  return move and move.check or own_check()
end

---@param move table
---@return table option with what is at stake, and the best odds
local function as_way(move)
  local check = move.check or own_check()
  local best, bonus = scenes.best_for(check)
  local odds = game:text(BEST, best, moves.odds(bonus))
  return { id = move.id, name = move.name, aliases = move == OWN_IDEA and move.aliases or nil,
    text = move.text and game:text("{1} {2}", move.text, odds) or odds }
end

---@param id string
---@return dwarf?
local function volunteer(id)
  local dwarves, options = scenes.awake(), {}
  if #dwarves < 2 then
    return dwarves[1]
  end
  for index, one in ipairs(dwarves) do
    options[index] = { id = one.id, name = one.name, text = moves.odds(scenes.bonus(one, dilemmas.check_of(id))), value = one }
  end
  return extras.ask(dwarves[1], WHO, options, { topic = "volunteer", about = id, party = true })
end

---@param scene encounter
local function face(scene)
  local leader, ways = scenes.awake()[1], {}
  for index, move in ipairs(leader and scenes.offered() or {}) do
    ways[index] = as_way(move)
  end
  if #ways == 0 then
    scene.undecided = false
    return
  elseif game:is_manual(leader) and not scenes.move(OWN_IDEA.id) then
    ways[#ways + 1] = as_way(OWN_IDEA) -- bots have no ideas
  end
  local handiest = scenes.best_for(own_check())
  local id = extras.ask(leader, scene.dilemma, ways, { topic = "dilemma", party = true, verbs = { try = handiest } })
  if not id then
    return -- `try` was typed with its words, and has been played
  end
  local move = scenes.move(id)
  local idea = not move and game:ask(leader, WHAT, "text", { topic = "idea", party = true })
  local dwarf = volunteer(id)
  if dwarf and move then
    scenes.attempt(dwarf, move)
  elseif dwarf then
    improvising.announce(dwarf, idea --[[@as string]])
    dilemmas.improvise(dwarf, { mod = extras.mod(extras.take(scene)) })
  end
end

rule "dilemmas" {
  name = { en = "Dilemmas", fr = "Dilemmes" },
  text = { en = "Asks how the party gets past an obstacle.", fr = "Demande comment le groupe franchit un obstacle." },
  hidden = true,
  on_start = {
    phase = "last",
    run = function()
      local scene = game.encounter
      if scene.dilemma then
        scene.undecided = true
        while scene.undecided do
          face(scene)
        end
      end
    end,
  },
}

return dilemmas
