-- Ties the rules together for the host.

local create = require "create"
local display = require "display"
local kit = require "kit"

local LIFE_WORTH = 10

patch.kind "game" {
  fields = { gold = { "integer", "The party's treasure.", name = { en = "gold", fr = "or" }, default = 0, min = 0, travels = true } },
}

---@param creature Creature
---@param definition Definition
---@param found boolean
local function give(creature, definition, found)
  if definition.kind == "effect" then
    creature:apply(definition)
  elseif definition.kind == "consequence" and creature.kind == "dwarf" then
    creature:suffer(definition.id)
  else
    kit.give(creature, definition, found)
  end
end

---@return number
local function score()
  local total = 0
  for _, dwarf in ipairs(game:party()) do
    total = total + LIFE_WORTH + dwarf.hp
    for _, suffered in ipairs(dwarf:attached("consequence")) do
      total = total - suffered.bother
    end
  end
  for _, foe in ipairs(game:foes()) do
    total = total - foe.hp
  end
  return total
end

ruleset "hache" {
  name = "Hache / Pas Hache",
  text = { en = "Dwarves with one score, two dice and a great thirst.", fr = "Des nains, un seul score, deux dés et une grande soif." },
  help = {
    en = "A dwarf has one score, Axe, from -2 to +2. Every move is 2d6: add Axe to strike with the main weapon, and subtract it "
      .. "from all else. Armour comes off damage received, and off every roll that needs movement.\n"
      .. "10+ works. 7-9 works at a cost: on an attack, you pick a consequence. 6 or less fails: on an attack, the GM picks two.\n"
      .. "Foes have no turn: they strike when you slip. At 0 HP a dwarf dies. Beer heals, where there is any.\n"
      .. "try \"…\" plays an idea of your own, at a dilemma or in a fight: there, say whether it is to harm, hinder, help or get past.",
    fr = "Un nain n’a qu’un score, la Hache, de -2 à +2. Tout se joue à 2d6 : on ajoute la Hache pour frapper de son arme principale, "
      .. "on la soustrait de tout le reste. L’armure se retire des dégâts reçus, et de tout jet qui demande de bouger.\n"
      .. "Sur 10+, ça marche. Sur 7-9, ça se paie : en attaque, vous choisissez une conséquence. Sur 6 ou moins, c’est raté : "
      .. "en attaque, le MJ en choisit deux.\n"
      .. "Les ennemis n’ont pas de tour : ils frappent quand vous flanchez. À 0 PV, un nain meurt. La bière soigne, quand il y en a.\n"
      .. "tenter \"…\" joue une idée à vous, face à un dilemme ou en combat : dites alors si c’est pour blesser, gêner, aider ou passer.",
  },
  questions = {
    volunteer = { name = { en = "volunteer", fr = "volontaire" }, routine = true },
    consequence = { name = { en = "consequence", fr = "conséquence" }, routine = true },
    dilemma = { name = { en = "dilemma", fr = "dilemme" } },
    beer = { name = { en = "beer", fr = "bière" } },
  },
  purposes = {
    attack = "The 2d6 of an attack.",
    defence = "The 2d6 against a foe's blow or ambush.",
    flee = "The 2d6 to run away.",
    brawl = "The 2d6 of a foe who fights for the party.",
    check = "The 2d6 of any other move: `try`, `influence`, a stunt, a scene's check.",
    damage = "A dwarf's or a foe's damage, and dice given to `hurt`.",
    healing = "Dice given to `heal`.",
    amount = "Dice in the `add` of a scene.",
    beer = "The 2d6 of a beer.",
  },
  encounter = "adventure",
  party = create.spawn_ready,
  hurt = function(creature, amount) creature:hurt(amount) end,
  heal = function(creature, amount) creature:heal(amount) end,
  give = give,
  take = kit.take,
  headline = display.headline,
  status = display.status,
  sheet = display.sheet,
  score = score,
  points = require "lib.points",
  rulings = { "mod" },
  bot = "tactician",
  machine = "machine",
}
