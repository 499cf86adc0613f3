-- Beer, and weeks of rest.

local moves = require "moves"

local healing = {}

local BEER = { en = "beer", fr = "bière", purpose = "beer" }
local NOT_YET = {
  en = "There is no beer here: wait for an alehouse, or the tavern.",
  fr = "Pas de bière ici : attendez une buvette, ou la taverne.",
}
local NO_TIME = { en = "Rest comes after the adventure: wait for the tavern.", fr = "On se repose après l’aventure : attendez la taverne." }
local BROKE = {
  en = "A beer is {1} gold here, and there is no slate.",
  fr = "Ici, la bière coûte {1} pièces d’or, et on ne fait pas crédit.",
}
local PRICE = { en = "{1} {2} gold.", fr = "{1} {2} pièces d’or." }
local PRICE_EACH = { en = "A beer for {1}, at {2} gold each.", fr = "Une bière pour {1}, à {2} pièces d’or chacune." }
local RISKY = { en = "{1} Failing means sleeping through the next scene.", fr = "{1} Un échec fait dormir toute la scène suivante." }
local UNHURT = { en = "{1} has no wound for a beer to heal.", fr = "{1} n’a aucune blessure à soigner à la bière." }
local HAD_ENOUGH = { en = "{1} has had the last beer: no more until a rest.", fr = "{1} a bu la der des ders : plus rien avant du repos." }
local HEALS = { en = "Down it goes! {1} gets {2} HP back.", fr = "Cul sec ! {1} regagne {2} PV." }
local SWAYS = { en = "The room is spinning. What now?", fr = "La salle se met à tanguer. Que faire ?" }
local PUSHES_ON = {
  en = "{1} grips the table and calls for one last beer.",
  fr = "{1} s’agrippe à la table et réclame une dernière bière.",
}
local PASSES_OUT = {
  { en = "{1} slides under the table. The whole room jeers.", fr = "{1} roule sous la table. Toute la salle se paie sa tête." },
  { en = "{1} passes out, and gets ribbons in the beard.", fr = "{1} s’écroule, et on lui noue des rubans dans la barbe." },
  { en = "{1} falls asleep in the stew, to loud applause.", fr = "{1} s’endort dans le ragoût, sous les huées." },
}
local CHOICES = {
  { id = "pass_out", name = { en = "Pass out", fr = "S’évanouir" },
    text = { en = "+1 HP, then out cold, to general mockery.", fr = "+1 PV, puis le noir, sous les moqueries." } },
  { id = "push_on", name = { en = "Push on", fr = "Insister" },
    text = { en = "Nothing gained, but you may have one last beer.", fr = "Aucun gain, mais droit à une dernière bière." } },
}
local DOZE = {
  id = "pass_out", name = CHOICES[1].name,
  text = { en = "+1 HP, and you sleep through the next scene.", fr = "+1 PV, et vous dormez toute la scène suivante." },
}
local NEEDS = {
  over = { en = "+{2} HP on {1} or more with 2d6 ({3}%).", fr = "+{2} PV sur {1} ou plus avec 2d6 ({3} %)." },
  under = { en = "+{2} HP on {1} or less with 2d6 ({3}%).", fr = "+{2} PV sur {1} ou moins avec 2d6 ({3} %)." },
}
local RESTED = { en = "Weeks of snoring: {1}.", fr = "Semaines de ronflements : {1}." }
local WAKES = { en = "{1} wakes up, and denies everything.", fr = "{1} se réveille, et nie tout en bloc." }
local SNORES = { en = "{1} snores through it.", fr = "{1} ronfle de plus belle." }

local LONGEST_REST = 1000
local LIKELIEST_ROLL = 7

option "beer" {
  type = "string",
  values = { "over", "under" },
  default = "over",
  name = { en = "Beer", fr = "Bière" },
  text = {
    en = "Whether a beer heals on a roll at or over current HP, or at or under.",
    fr = "La bière soigne sur un jet au moins égal aux PV (over), ou au plus égal (under).",
  },
}

patch.kind "encounter" {
  fields = {
    tavern = { "boolean", "Whether dwarves can drink and rest here in the middle of a campaign.", hidden = true },
    beer_price = { "integer", "The gold that a beer costs, where dwarves can drink but not rest.", min = 0, hidden = true },
  },
}

patch.kind "dwarf" {
  fields = { dozing = { "boolean", "Whether he passed out in an alehouse, and so wakes after the next scene.", hidden = true } },
}

---@return Text?
local function why_no_rest()
  local under_way = game.hub and game.hub.stage > 0
  return (under_way or game.encounter.beer_price) and not game.encounter.tavern and NO_TIME or nil
end

---@return Text?
local function why_no_healing()
  local price = game.encounter.beer_price
  if price then
    return game.gold < price and game:text(BROKE, price) or nil
  end
  return why_no_rest() and NOT_YET
end

---@param dwarf dwarf
---@return Text?
function healing.why_no_beer(dwarf)
  return why_no_healing() or moves.why_not(dwarf) or dwarf.hp >= dwarf.max_hp and game:text(UNHURT, dwarf)
    or dwarf.had_enough and game:text(HAD_ENOUGH, dwarf) or nil
end

---@param dwarf dwarf
local function swallow(dwarf)
  dwarf:heal(game.beer_hp, nil, HEALS)
end

---@param dwarf dwarf
local function pass_out(dwarf)
  dwarf.unconscious, dwarf.dozing = true, game.encounter.beer_price ~= nil
  game:narrate(game:pick(PASSES_OUT, "banter"), dwarf)
end

---@param dwarf dwarf
local function drink(dwarf)
  game.gold = game.gold - (game.encounter.beer_price or 0)
  local roll, was_last = game:roll("2d6", dwarf, BEER), dwarf.last_beer
  dwarf.last_beer, dwarf.had_enough = false, was_last
  if game.beer == "over" and roll >= dwarf.hp or game.beer == "under" and roll <= dwarf.hp then
    swallow(dwarf)
  elseif was_last then
    pass_out(dwarf)
  elseif game:ask(dwarf, SWAYS, game.encounter.beer_price and { DOZE, CHOICES[2] } or CHOICES, { topic = "beer" }) == "pass_out" then
    swallow(dwarf)
    pass_out(dwarf)
  else
    dwarf.last_beer = true
    game:say(PUSHES_ON, dwarf)
  end
end

---@param dwarf dwarf
---@return Text
local function beer_line(dwarf)
  local odds = game:odds("2d6")
  local chance = game.beer == "over" and odds:at_least(dwarf.hp) or 1 - odds:at_least(dwarf.hp + 1)
  local line = game:text(NEEDS[game.beer], dwarf.hp, game.beer_hp, math.floor(chance * 100 + 0.5))
  local price = game.encounter.beer_price
  if not price then
    return line
  end
  line = game:text(PRICE, line, price)
  return dwarf.last_beer and game:text(RISKY, line) or line
end

---@return dwarf[]
function healing.thirsty()
  local found = {}
  for _, dwarf in ipairs(game:party()) do
    if dwarf.kind == "dwarf" and not healing.why_no_beer(dwarf --[[@as dwarf]]) then
      found[#found + 1] = dwarf
    end
  end
  return found
end

---The thirsty whom a beer is likely to heal, and cannot knock out.
---@return dwarf[]
function healing.steady()
  local found = {}
  for _, dwarf in ipairs(healing.thirsty()) do
    local is_likely = game.beer == "over" and dwarf.hp <= LIKELIEST_ROLL + 1 or game.beer == "under" and dwarf.hp >= LIKELIEST_ROLL - 1
    if is_likely and not dwarf.last_beer then
      found[#found + 1] = dwarf
    end
  end
  return found
end

---Who gets a beer in a round. With a fight still to come, the steady drink first.
---@return dwarf[]
local function served()
  local steady = game.encounter.beer_price and healing.steady() or {}
  return steady[1] and steady or healing.thirsty()
end

---@return Text?
local function round_line()
  local price, dwarves = game.encounter.beer_price, served()
  local line = price and game:text(PRICE_EACH, dwarves, price)
  for _, dwarf in ipairs(dwarves) do
    if line and dwarf.last_beer then
      return game:text(RISKY, line)
    end
  end
  return line
end

action "drink" {
  name = { en = "Drink", fr = "Boire" },
  text = { en = "A beer may heal 1 HP.", fr = "Une bière peut rendre 1 PV." },
  during = "calm",
  forbid = healing.why_no_beer,
  describe = beer_line,
  run = drink,
}

action "round" {
  name = { en = "Buy a round", fr = "Tournée" },
  text = { en = "A beer for every dwarf who needs one.", fr = "Une bière pour chaque nain qui en a besoin." },
  by = "party",
  during = "calm",
  forbid = function()
    return why_no_healing() or #healing.thirsty() == 0 and { en = "Nobody needs a beer.", fr = "Personne n’a besoin d’une bière." } or nil
  end,
  describe = round_line,
  run = function()
    for _, dwarf in ipairs(served()) do
      if not why_no_healing() then
        drink(dwarf)
      end
    end
  end,
}

---@return dwarf[] dwarves the benched too, who have nothing else to do
local function living()
  local found = {}
  for _, dwarf in ipairs(game:creatures("party")) do
    if dwarf.kind == "dwarf" and not dwarf.down then
      found[#found + 1] = dwarf
    end
  end
  return found
end

---@param dwarf dwarf
local function wake(dwarf)
  if dwarf.unconscious then
    dwarf.unconscious, dwarf.dozing = false, false
    game:say(WAKES, dwarf)
  end
end

action "rest" {
  name = { en = "Rest", fr = "Repos" },
  aliases = { "reposer" },
  text = { en = "1 HP a week for every dwarf, and a clear head.", fr = "1 PV par semaine pour chaque nain, et les idées claires." },
  by = "party",
  during = "calm",
  forbid = why_no_rest,
  listed = function()
    for _, dwarf in ipairs(living()) do
      if dwarf.hp < dwarf.max_hp or dwarf.unconscious then
        return true
      end
    end
    return false
  end,
  params = { weeks = { "number", { en = "How many weeks?", fr = "Combien de semaines ?" }, min = 1, max = LONGEST_REST } },
  run = function(_, args)
    game:say(RESTED, args.weeks)
    for _, dwarf in ipairs(living()) do
      wake(dwarf)
      dwarf.last_beer, dwarf.had_enough = false, false
      dwarf:heal(args.weeks * game.week_hp)
    end
  end,
}

rule "out_cold" {
  name = { en = "Out cold", fr = "Sous la table" },
  text = {
    en = "A dwarf who is out cold misses his turns, until nobody else is left to fight.",
    fr = "Un nain sous la table passe ses tours, tant qu’il reste quelqu’un d’autre pour se battre.",
  },
  on_turn_start = function(_, turn)
    local sleeper = turn.creature
    if not sleeper:get("unconscious") then
      return
    end
    for _, dwarf in ipairs(sleeper:friends()) do
      if dwarf:get("unconscious") == false then
        turn.lost = true
        if game.round == 1 then
          game:say(SNORES, sleeper)
        end
        return
      end
    end
    wake(sleeper)
  end,
  -- The road sobers everyone up for the next bar.
  on_end = function(_, ending)
    for _, dwarf in ipairs(living()) do
      if ending.encounter.beer_price then
        dwarf.last_beer, dwarf.had_enough = false, false
      elseif dwarf.dozing then
        wake(dwarf)
      end
    end
  end,
}

return healing
