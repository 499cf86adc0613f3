-- Everything that is not an attack: `try`, `influence`, and the telling of what came of them.

local kit = require "kit"
local moves = require "moves"
local scenes = require "scenes"

local TRIES = { en = "{1} has a go: {2}", fr = "{1} tente le coup : {2}" }
local SWAYS = { en = "{1} has a word with {2}.", fr = "{1} dit deux mots à {2}." }
local TOLD = { en = "{1}: {2}", fr = "{1} : {2}" }
local GM = { en = "GM", fr = "MJ" }
local RESULTS = {
  success = { en = "It works! {1} tells how.", fr = "Ça marche ! À {1} de raconter." },
  partial = { en = "It works, at a cost. The GM names it.", fr = "Ça marche, mais ça se paie. Au MJ de dire comment." },
  failure = { en = "It fails. The GM says what happens.", fr = "C’est raté. Au MJ de dire ce qui arrive." },
}
local HOW_TO_TELL = { en = ' (tell "…")', fr = ' (raconter "…")' }
local WHAT_HAPPENS = { en = "What happens?", fr = "Que se passe-t-il ?" }
local AUTOMATIC = {
  partial = {
    { en = "It works, but {1} leaves a tuft of beard behind.", fr = "Ça marche, mais {1} y laisse une touffe de barbe." },
    { en = "It works, with a din that carries for miles.", fr = "Ça marche, dans un vacarme qui porte à dix lieues." },
    { en = "It works, and {1} owes everyone a round.", fr = "Ça marche, et {1} doit une tournée à tout le monde." },
  },
  failure = {
    { en = "It fails. {1} will be hearing of this for a century.", fr = "C’est raté. {1} en entendra parler pendant un siècle." },
    { en = "It fails, and {1} ends up flat on the floor.", fr = "C’est raté, et {1} finit les quatre fers en l’air." },
    { en = "It fails. Somewhere, an elf is laughing.", fr = "C’est raté. Quelque part, un elfe ricane." },
  },
}

option "telling" {
  type = "string",
  values = { "free", "ask" },
  default = "free",
  name = { en = "Telling", fr = "Récit" },
  text = {
    en = "With ask, the player or the GM is asked what came of each try.",
    fr = "Avec ask, le joueur ou le MJ doit raconter l’issue de chaque tentative.",
  },
}

patch.kind "game" {
  fields = { teller = { "entity", "The dwarf who has won the right to tell what happened; otherwise the GM tells." } },
}

---@param words string
local function tell(words)
  game:narrate(TOLD, game.teller or GM, words)
  game.teller = nil
end

---Rolls a move that no scene has foreseen, and hands the story to whoever tells it.
---@param dwarf dwarf
---@param move Move
local function improvise(dwarf, move)
  local result = scenes.roll(dwarf, move)
  game.teller = result == "success" and dwarf or nil
  local teller = game.teller or "gm"
  if result ~= "success" and not game:is_manual("gm") then
    game:narrate(game:pick(AUTOMATIC[result], "banter"), dwarf)
    local foe = move.against and (move.against.side == "foes") ~= (dwarf.side == "foes") and move.against or dwarf:opponent()
    if result == "failure" and game.fighting and foe then
      foe:strike(dwarf)
    end
  elseif game.telling == "ask" and game:is_manual(teller) then
    game:say(RESULTS[result], dwarf)
    tell(game:ask(teller, WHAT_HAPPENS, "text", { topic = "telling" }))
  else
    game:say(game:text(RESULTS[result], dwarf) .. game:text(HOW_TO_TELL))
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
  params = {
    what = { "text", { en = "What do you try?", fr = "Que tentez-vous ?" } },
    fast = { "flag", { en = "Does it need movement or speed?", fr = "Faut-il bouger ou aller vite ?" },
      name = { en = "fast", fr = "vite" } },
    against = { "choice", AGAINST, name = { en = "against", fr = "contre" }, named = true, choices = others },
    mod = MOD,
    with = { "choice", { en = "Striking it with what?", fr = "En frappant avec quoi ?" }, name = { en = "with", fr = "avec" },
      named = true, choices = kit.choices },
  },
  run = function(dwarf, args)
    local scripted = dwarf.side ~= "foes" and scenes.offered(function(move) return move.id == args.what end)[1]
    if scripted then
      return scenes.attempt(dwarf, scripted)
    end
    game:say(TRIES, dwarf, args.what)
    improvise(dwarf, { fast = args.fast, against = args.against, mod = args.mod, weapon = args.with })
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
    improvise(dwarf, { against = args.who, influence = true, mod = args.mod })
  end,
}

action "tell" {
  name = { en = "Tell", fr = "Raconter" },
  text = { en = "Write in the log what came of the last move.", fr = "Écrire au journal l’issue de la dernière action." },
  by = "gm",
  delegate = function() return game.teller end,
  listed = false,
  params = { words = { "text", WHAT_HAPPENS } },
  run = function(_, args) tell(args.words) end,
}
