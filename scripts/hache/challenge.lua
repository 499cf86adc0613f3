-- Gentle, normal or hard: how much the foes' blows are worth.

local constant = require "lib.constant"
local moves = require "moves"

local challenge = {}

local CHALLENGE = { en = "challenge", fr = "défi" }

option "challenge" {
  type = "string",
  values = { "gentle", "normal", "hard" },
  default = "normal",
  offered = true,
  name = CHALLENGE,
  text = {
    en = "How hard the foes hit: gentle, normal or hard.",
    fr = "La force des coups ennemis : gentle (doux), normal ou hard (rude).",
  },
}

constant("gentle_blows", 92, { en = "On gentle, a foe's damage as a percentage.", fr = "En gentle, les dégâts ennemis en pourcentage." })
constant("hard_blows", 136, { en = "On hard, a foe's damage as a percentage.", fr = "En hard, les dégâts ennemis en pourcentage." })

---What a roll of damage is worth at this challenge, to the nearest point.
---@param striker? Creature
---@param amount number
---@return number
function challenge.blow(striker, amount)
  if game.challenge == "normal" or not striker or striker.side ~= "foes" then
    return amount
  end
  return math.floor((amount * (game.challenge == "hard" and game.hard_blows or game.gentle_blows) + 50) / 100)
end

rule "challenge" {
  name = CHALLENGE,
  text = { en = "Scales the damage of foes, before armour.", fr = "Ajuste les dégâts des ennemis, avant l’armure." },
  hidden = true,
  on_wounded = {
    phase = "first",
    run = function(_, wound) moves.add(wound, "amount", challenge.blow(wound.foe, wound.amount) - wound.amount, CHALLENGE) end,
  },
}

return challenge
