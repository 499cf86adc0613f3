-- What the GM can do at any prompt: spend misfortune, grant a level, spring an ambush.

local forbids = require "forbids"
local luck = require "luck"
local party = require "party"
local progression = require "progression"

local WHOM = { en = "Whom?", fr = "Qui ?" }
local NO_TOKEN = {
  en = "The GM has no misfortune token: one comes with each luck token spent.",
  fr = "Le MJ n’a pas de jeton de malchance : il en gagne un par jeton de chance dépensé.",
}
local ALREADY = { en = "A token has already been spent on {1}.", fr = "Un jeton a déjà été dépensé pour {1}." }
local NO_FOES = {
  en = "An ambush needs foes, before the fight: /spawn some.",
  fr = "Une embuscade demande des ennemis, avant le combat : /ajouter.",
}

---@return Text?
local function forbid_misfortune()
  return forbids.without("luck") or game.misfortune < 1 and NO_TOKEN or nil
end

action "jinx" {
  name = { en = "Jinx", fr = "Poisse" },
  aliases = { "malchance" },
  text = {
    en = "Spend a misfortune token: a hero’s next roll fails.",
    fr = "Dépenser un jeton de malchance : le prochain jet d’un héros échoue.",
  },
  by = "gm",
  params = { hero = { "choice", WHOM, choices = function() return game:party() end } },
  forbid = forbid_misfortune,
  check = function(_, args) return args.hero:bears("effect:jinxed") and game:text(ALREADY, args.hero) or nil end,
  run = function(_, args) luck.jinx(args.hero) end,
}

action "spare" {
  name = { en = "Spare", fr = "Épargner" },
  text = {
    en = "Spend a misfortune token: a creature’s next deadly blow leaves it 1 HP.",
    fr = "Dépenser un jeton de malchance : le prochain coup fatal laisse 1 PV à une créature.",
  },
  by = "gm",
  params = {
    creature = {
      "choice", WHOM,
      choices = function()
        local standing = game:foes()
        for _, ally in ipairs(game:allies()) do
          standing[#standing + 1] = ally
        end
        return standing
      end,
    },
  },
  forbid = forbid_misfortune,
  check = function(_, args) return args.creature:bears("effect:spared") and game:text(ALREADY, args.creature) or nil end,
  run = function(_, args) luck.spare(args.creature) end,
}

action "levelup" {
  name = { en = "Level up", fr = "Niveau" },
  text = {
    en = "Give a hero a level: an expertise, then a signature.",
    fr = "Accorder un niveau à un héros : une expertise, puis une signature.",
  },
  by = "gm",
  params = { hero = { "choice", WHOM, choices = party.heroes } },
  forbid = function() return forbids.without("progression") end,
  run = function(_, args) progression.level_up(args.hero) end,
}

action "ambush" {
  name = { en = "Ambush", fr = "Embuscade" },
  text = { en = "Begin the fight with the foes going first.", fr = "Lancer le combat en laissant l’initiative aux ennemis." },
  by = "gm",
  forbid = function() return (game.fighting or #game:foes() == 0) and NO_FOES or nil end,
  run = function()
    game.opening = "ambush"
    game:fight()
  end,
}
