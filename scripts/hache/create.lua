-- Gathering the party: making a dwarf, or taking ready ones.

local kit = require "kit"
local types = require "types"

local JOINS = { en = "{1} shoulders the {2} and joins the party.", fr = "{1} empoigne son arme ({2}) et rejoint la bande." }
local SCORE_RULE = {
  en = "Axe goes from -2 to +2, and dwarves do not cheat.",
  fr = "La Hache va de -2 à +2, et un nain ne triche pas.",
}
local ON_THE_ROAD = {
  en = "The party is on its way: newcomers join between adventures.",
  fr = "La bande est en route : on la rejoint entre deux aventures.",
}

local function spawn_ready()
  for _, dwarf in ipairs(game:definitions("dwarf")) do
    if dwarf.ready then
      game:spawn(dwarf)
    end
  end
end

local party = require "lib.party" { kind = "dwarf", most = 6, ready = spawn_ready }

dwarf "homemade" {
  name = { en = "Dwarf", fr = "Nain" },
  text = { en = "A dwarf of your own making.", fr = "Un nain de votre cru." },
  hidden = true,
  nemesis = "elf",
}

---@param definitions? Definition[]
---@return string[]
local function ids(definitions)
  local found = {}
  for index, definition in ipairs(definitions or found) do
    found[index] = definition.id
  end
  return found
end

action "create" {
  name = { en = "Create", fr = "Créer" },
  text = { en = "Make a dwarf of your own.", fr = "Créer votre propre nain." },
  by = "party",
  during = "calm",
  listed = party.gathering,
  forbid = function() return party.check_size() or game.hub and game.hub.stage > 0 and not game:is_manual("gm") and ON_THE_ROAD or nil end,
  params = {
    name = { "text", { en = "What is your dwarf called?", fr = "Comment s’appelle votre nain ?" },
      check = function(_, name) return party.check_name(name) end },
    axe = { "number", {
      en = "Axe score? It is added to strike with the axe, and subtracted from all else.",
      fr = "Score de Hache ? Il s’ajoute aux coups de hache, et se soustrait de tout le reste.",
    }, name = { en = "axe", fr = "hache" }, named = true, required = true, min = -2, max = 2,
      check = function(_, axe) return math.abs(axe) > 2 and SCORE_RULE or nil end },
    armor = { "choice", { en = "What armour?", fr = "Quelle armure ?" }, name = { en = "armour", fr = "armure" },
      of = "armor", named = true, guided = true },
    shield = { "flag", {
      en = "A shield? 1 less damage received, -1 on every attack.",
      fr = "Un bouclier ? 1 dégât reçu en moins, -1 à toutes les attaques.",
    }, name = { en = "shield", fr = "bouclier" }, guided = true },
    nemesis = { "choice", { en = "Your nemesis? +1 on every roll against it.", fr = "Votre némésis ? +1 à tous les jets contre elle." },
      name = { en = "nemesis", fr = "némésis" }, choices = types.options, named = true, required = true },
    grudge = { "choice", { en = "Your grudge? +1 damage against it.", fr = "Votre rancune ? +1 dégât contre ce type d’ennemi." },
      name = { en = "grudge", fr = "rancune" }, choices = types.options, named = true, guided = true },
    perks = { "list", { en = "The two perks of your weapon?", fr = "Les deux avantages de votre arme ?" },
      name = { en = "perks", fr = "avantages" }, of = "perk", named = true, required = true, min = kit.PERKS, max = kit.PERKS,
      check = function(_, perks) return (#perks ~= kit.PERKS or perks[1] == perks[2]) and kit.TWO_PERKS or nil end },
    weapon = { "choice", {
      en = "Your main weapon? Anything but an axe will raise eyebrows.",
      fr = "Votre arme principale ? Autre chose qu’une hache fera jaser.",
    }, name = { en = "weapon", fr = "arme" }, of = "weapon", named = true, guided = true },
    carries = { "list", { en = "Any other weapons?", fr = "D’autres armes ?" }, name = { en = "carries", fr = "porte" },
      of = "weapon", named = true },
    nickname = { "text", { en = "A nickname?", fr = "Un surnom ?" }, name = {
      en = "nickname",
      fr = "surnom" }, named = true, guided = true },
    story = { "text", { en = "Your story, in a line?", fr = "Votre histoire, en une ligne ?" }, name = { en = "story", fr = "histoire" },
      named = true, guided = true },
  },
  run = function(_, args)
    local dwarf = game:spawn("dwarf:homemade", {
      as = args.name,
      axe = args.axe,
      armor = args.armor and args.armor.id,
      shield = args.shield,
      nemesis = args.nemesis,
      grudge = args.grudge,
      perks = ids(args.perks),
      weapon = args.weapon and args.weapon.id,
      carries = ids(args.carries),
      nickname = args.nickname,
      story = args.story,
    })
    game:say(JOINS, dwarf, game:definition("weapon", dwarf.weapon))
  end,
}

return { spawn_ready = spawn_ready }
