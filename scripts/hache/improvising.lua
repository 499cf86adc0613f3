-- A move that no scene has foreseen: its roll, and who tells what came of it.

local scenes = require "scenes"

local improvising = {}

local TRIES = { en = "{1} has a go: {2}", fr = "{1} tente le coup : {2}" }
local TOLD = { en = "{1}: {2}", fr = "{1} : {2}" }
local GM = { en = "GM", fr = "MJ" }
local RESULTS = {
  success = { en = "It works! {1} tells how.", fr = "Ça marche ! À {1} de raconter." },
  partial = { en = "It works, at a cost. The GM names it.", fr = "Ça marche, mais ça se paie. Au MJ de dire comment." },
  failure = { en = "It fails. The GM says what happens.", fr = "C’est raté. Au MJ de dire ce qui arrive." },
}
local HOW_TO_TELL = { en = ' (tell "…")', fr = ' (raconter "…")' }
improvising.WHAT_HAPPENS = { en = "What happens?", fr = "Que se passe-t-il ?" }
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
function improvising.tell(words)
  game:narrate(TOLD, game.teller or GM, words)
  game.teller = nil
end

---@param dwarf dwarf
---@param idea string
function improvising.announce(dwarf, idea)
  game:say(TRIES, dwarf, idea)
end

---Rolls the move, and hands the story to whoever tells it.
---@param dwarf dwarf
---@param move Move
---@return Result
function improvising.roll(dwarf, move)
  local result = scenes.roll(dwarf, move)
  game.teller = result == "success" and dwarf or nil
  local teller = game.teller or "gm"
  if result ~= "success" and not game:is_manual("gm") then
    game:narrate(game:pick(AUTOMATIC[result], "banter"), dwarf)
  elseif game.telling == "ask" and game:is_manual(teller) then
    game:say(RESULTS[result], dwarf)
    improvising.tell(game:ask(teller, improvising.WHAT_HAPPENS, "text", { topic = "telling" }))
  else
    game:say(game:text(RESULTS[result], dwarf) .. game:text(HOW_TO_TELL))
  end
  return result
end

---The cost that the automatic GM names when an idea with something at stake works on 7-9.
---@param dwarf dwarf
---@param result Result
function improvising.pay(dwarf, result)
  if result == "partial" and game.idea_cost > 0 and not game:is_manual("gm") then
    dwarf:hurt(game.idea_cost)
  end
end

return improvising
