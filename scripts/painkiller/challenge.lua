-- Gentle, normal or hard: the foes' HP and attack dice, in percent.

local constant = require "lib.constant"

local CHALLENGE = { en = "challenge", fr = "défi" }

option "challenge" {
  type = "string",
  values = { "gentle", "normal", "hard" },
  default = "normal",
  offered = true,
  name = CHALLENGE,
  text = {
    en = "How strong the opponents are: gentle for a first run, normal, or hard.",
    fr = "La force des adversaires : gentle (doux), normal ou hard (rude).",
  },
}

constant("gentle_foes", 38, {
  en = "On gentle, a foe’s HP and attack dice as a percentage.",
  fr = "En gentle, les PV et les dés d’attaque adverses en pourcentage.",
}, 1)
constant("hard_foes", 145, {
  en = "On hard, a foe’s HP and attack dice as a percentage.",
  fr = "En hard, les PV et les dés d’attaque adverses en pourcentage.",
}, 1)

patch.kind "monster" {
  fields = { challenged = { "map", "The percentage that the challenge gave it, and its numbers before that.", hidden = true } },
}

---@param number number
---@return integer
local function rounded(number)
  return math.floor(number + 0.5)
end

---@param number integer
---@param percent number
---@return integer
local function scaled(number, percent)
  return math.max(1, rounded(number * percent / 100))
end

---Scales a monster from the numbers that it came with, so that a change of mind loses nothing to rounding.
---@param foe monster
---@param percent integer
local function scale(foe, percent)
  local before = foe.challenged
  if (before.percent or 100) == percent then
    return
  end
  local max_hp, strength = before.max_hp or foe.max_hp, before.strength or foe.strength
  local hp, shield, pain, change = foe.hp, foe.shield, foe.pain, scaled(max_hp, percent) / foe.max_hp
  foe.challenged = { percent = percent, max_hp = max_hp, strength = strength }
  foe.max_hp, foe.strength = scaled(max_hp, percent), scaled(strength, percent)
  foe.hp, foe.shield, foe.pain = math.max(1, rounded(hp * change)), rounded(shield * change), rounded(pain * change)
end

local function scale_foes()
  local percent = game.challenge == "gentle" and game.gentle_foes or game.challenge == "hard" and game.hard_foes or 100
  for _, foe in ipairs(game:foes()) do
    if foe:get("challenged") then
      scale(foe, percent)
    end
  end
end

rule "challenge" {
  name = CHALLENGE,
  text = { en = "Scales the HP and the attack dice of foes.", fr = "Ajuste les PV et les dés d’attaque des adversaires." },
  hidden = true,
  on_fight_start = function()
    if game.challenge ~= "normal" then
      scale_foes()
    end
  end,
  on_option = scale_foes,
}
