-- Everything that is not an attack: `try`, `influence`, and the telling of what came of them.

local aims = require "aims"
local dilemmas = require "dilemmas"
local improvising = require "improvising"
local kit = require "kit"
local moves = require "moves"
local scenes = require "scenes"

local SWAYS = { en = "{1} has a word with {2}.", fr = "{1} dit deux mots à {2}." }
local IN_A_FIGHT = { en = "Say how you harm, hinder, help or get past. {1}", fr = "Dites comment blesser, gêner, aider ou passer. {1}" }

---Rolls an idea. In a fight, 7+ achieves its aim, and the automatic GM answers a failure with a foe's blow.
---@param dwarf dwarf
---@param move Move
---@param aim? Aim
local function improvise(dwarf, move, aim)
  if aim and aim.id == "past" then
    move.mod = move.mod - game.past_penalty
  end
  local result, foe = improvising.roll(dwarf, move), aims.enemy(dwarf, move.against)
  if not game.fighting then
    return
  elseif result ~= "failure" and aim then
    improvising.pay(dwarf, result)
    if #dwarf:friends() > 0 then
      aim.achieve(dwarf, move.against)
    end
  elseif result == "failure" and foe and not game:is_manual("gm") then
    foe:strike(dwarf)
  end
end

---@param dwarf dwarf
---@return Creature[]
local function others(dwarf)
  local found = {}
  for _, creature in ipairs(game:creatures()) do
    if creature ~= dwarf and not creature.down and not creature.benched then
      found[#found + 1] = creature
    end
  end
  return found
end

local AGAINST = { en = "Against whom?", fr = "Contre qui ?" }
local MOD = { "number", { en = "Bonus or penalty?", fr = "Bonus ou malus ?" }, named = true, default = 0, min = -20, max = 20 }

action "try" {
  name = { en = "Try", fr = "Tenter" },
  aliases = { "essayer" },
  text = { en = "Anything else, in your own words: 2d6 minus Axe.", fr = "Tout le reste, avec vos mots : 2d6 moins la Hache." },
  forbid = moves.why_not,
  describe = function(dwarf) return game.fighting and game:text(IN_A_FIGHT, moves.odds(moves.bonus(dwarf, {}))) or nil end,
  params = {
    what = { "text", { en = "What do you try?", fr = "Que tentez-vous ?" } },
    fast = { "flag", { en = "Does it need movement or speed?", fr = "Faut-il bouger ou aller vite ?" },
      name = { en = "fast", fr = "vite" } },
    against = { "choice", AGAINST, name = { en = "against", fr = "contre" }, named = true, choices = others },
    mod = MOD,
    with = { "choice", { en = "Striking it with what?", fr = "En frappant avec quoi ?" }, name = { en = "with", fr = "avec" },
      named = true, choices = kit.choices },
    aim = { "choice", { en = "To what end?", fr = "Dans quel but ?" }, name = { en = "aim", fr = "but" },
      named = true, choices = aims.choices, check = aims.why_not },
  },
  run = function(dwarf, args)
    local scripted = dwarf.side ~= "foes" and scenes.offered(function(move) return move.id == args.what end)[1]
    if scripted then
      return scenes.attempt(dwarf, scripted)
    end
    improvising.announce(dwarf, args.what)
    local move = { fast = args.fast, against = args.against, mod = args.mod, weapon = args.with }
    if dilemmas.waits_for(dwarf) then
      return dilemmas.improvise(dwarf, move)
    end
    improvise(dwarf, move, args.aim and aims.called(args.aim) or aims.guess(dwarf, args.what))
  end,
}

action "influence" {
  name = { en = "Influence", fr = "Influencer" },
  text = { en = "Talk someone round: 2d6 minus Axe.", fr = "Convaincre quelqu’un : 2d6 moins la Hache." },
  -- It takes a person to say what the other one does about it.
  listed = function(dwarf) return game:is_manual(dwarf) and game:is_manual("gm") end,
  forbid = moves.why_not,
  params = {
    who = { "choice", { en = "Whom?", fr = "Qui ?" }, choices = others,
      describe = function(dwarf, who) return moves.odds(moves.bonus(dwarf, { against = who, influence = true })) end },
    mod = MOD,
  },
  run = function(dwarf, args)
    local scripted = dwarf.side ~= "foes" and scenes.offered(function(move) return scenes.find(move.check.influence) == args.who end)[1]
    if scripted then
      return scenes.attempt(dwarf, scripted)
    end
    game:say(SWAYS, dwarf, args.who)
    improvise(dwarf, { against = args.who, influence = true, mod = args.mod }, aims.guess(dwarf, ""))
  end,
}

action "tell" {
  name = { en = "Tell", fr = "Raconter" },
  text = { en = "Write in the log what came of the last move.", fr = "Écrire au journal l’issue de la dernière action." },
  by = "gm",
  delegate = function() return game.teller end,
  listed = false,
  params = { words = { "text", improvising.WHAT_HAPPENS } },
  run = function(_, args) improvising.tell(args.words) end,
}
