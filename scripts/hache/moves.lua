-- The roll behind every move: 2d6, its modifiers, and its three results.

local moves = {}

local AXE = { en = "Axe", fr = "Hache" }
local NOT_AXE = { en = "Not Axe", fr = "Pas Hache" }
local OTHER_WEAPON = { en = "not his main weapon", fr = "pas son arme principale" }
local ARMOR = { en = "armour", fr = "armure" }
local SHIELD = { en = "shield", fr = "bouclier" }
local NEMESIS = { en = "nemesis", fr = "némésis" }
local CIRCUMSTANCES = { en = "circumstances", fr = "circonstances" }
local ODDS = { en = "{1}: {2}% ({3}% clean)", fr = "{1} : {2} % ({3} % sans frais)" }

event "move" {
  text = "A dwarf is about to roll 2d6. Menus also emit it to show the odds, so a handler changes nothing but the event.",
  fields = {
    dwarf = { "entity", "Who rolls." },
    against = { "entity", "The creature that the roll opposes or tries to sway, if any." },
    weapon = { "entity", "The weapon that he strikes with, if he owns it." },
    strikes = { "boolean", "Whether he strikes someone or something." },
    main = { "boolean", "Whether that is with his main weapon." },
    attack = { "boolean", "Whether it is an attack on a foe." },
    fast = { "boolean", "Whether it needs movement or speed, so that armour lowers it." },
    influence = { "boolean", "Whether he tries to sway someone." },
    mod = { "integer", "What the GM or the scene adds." },
    bonus = { "integer", "What is added to the dice." },
  },
  roles = { dwarf = "on_move", against = "on_faced", weapon = "on_swing" },
  explain = { bonus = { en = "Added to 2d6", fr = "Ajouté aux 2d6" } },
}

---Leaves out what changes nothing, so that /why stays short.
---@param event table
---@param field string
---@param amount integer
---@param reason Text
function moves.add(event, field, amount, reason)
  if amount ~= 0 then
    event:add(field, amount, reason)
  end
end

rule "one_score" {
  name = { en = "One score", fr = "Un seul score" },
  text = {
    en = "Axe is added with the main weapon, counts against any other weapon, and is subtracted from all else.",
    fr = "La Hache s’ajoute avec l’arme principale, pénalise toute autre arme, et se soustrait de tout le reste.",
  },
  on_move = {
    phase = "first",
    run = function(_, move)
      local dwarf, against = move.dwarf, move.against
      if move.main then
        moves.add(move, "bonus", dwarf.axe, AXE)
      elseif move.strikes then
        moves.add(move, "bonus", -math.abs(dwarf.axe), OTHER_WEAPON)
      else
        moves.add(move, "bonus", -dwarf.axe, NOT_AXE)
      end
      if move.fast then
        moves.add(move, "bonus", -dwarf:armor_worn(), ARMOR)
      end
      if move.attack and dwarf.shield then
        move:add("bonus", -game.shield_penalty, SHIELD)
      end
      if against and against:get("type") == dwarf.nemesis then
        move:add("bonus", game.nemesis_bonus, NEMESIS)
      end
      moves.add(move, "bonus", move.mod, CIRCUMSTANCES)
    end,
  },
}

---@class Move
---@field against? Creature
---@field weapon? Definition what he strikes with
---@field attack? boolean
---@field fast? boolean
---@field influence? boolean
---@field mod? integer

---What a dwarf would add to the dice. A foe who has joined the party has no score.
---@param dwarf dwarf
---@param move Move
---@return integer
function moves.bonus(dwarf, move)
  if dwarf.kind ~= "dwarf" then
    return move.mod or 0
  end
  local weapon = move.weapon
  return game:emit("move", dwarf, move.against, weapon and dwarf:owns(weapon), weapon ~= nil, weapon ~= nil and weapon.id == dwarf.weapon,
    move.attack or false, move.fast or false, move.influence or false, move.mod or 0, 0).bonus
end

---@param number integer
---@return string
function moves.signed(number)
  return (number < 0 and "-" or "+") .. math.abs(number)
end

---@param bonus integer
---@return string
function moves.dice(bonus)
  return bonus == 0 and "2d6" or "2d6" .. moves.signed(bonus)
end

---@alias Result "success"|"partial"|"failure"

---@param dwarf Creature
---@param bonus integer
---@param label Label
---@return Result
function moves.roll(dwarf, bonus, label)
  local total = game:roll(moves.dice(bonus), dwarf, label)
  return total >= game.success_from and "success" or total >= game.partial_from and "partial" or "failure"
end

---@param least integer
---@return number
local function chance_of(least)
  local ways = 0
  for total = math.max(2, least), 12 do
    ways = ways + 6 - math.abs(total - 7)
  end
  return ways / 36
end

---@param bonus integer
---@return number hit the chance that it works
---@return number clean the chance that it works cleanly
function moves.chances(bonus)
  return chance_of(math.min(game.partial_from, game.success_from) - bonus), chance_of(game.success_from - bonus)
end

---@param bonus integer
---@return Text
function moves.odds(bonus)
  local hit, clean = moves.chances(bonus)
  return game:text(ODDS, moves.dice(bonus), math.floor(hit * 100 + 0.5), math.floor(clean * 100 + 0.5))
end

local OUT_COLD = { en = "{1} is out cold, and stays so until a rest.", fr = "{1} ronfle sous la table, et il lui faut du repos." }

---@param dwarf dwarf
---@return Text?
function moves.why_not(dwarf)
  return dwarf.unconscious and game:text(OUT_COLD, dwarf) or nil
end

return moves
