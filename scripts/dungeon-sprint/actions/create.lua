-- Making a hero, in one line or by questions.

local inventory = require "inventory"
local party = require "party"
local terms = require "terms"

local NONE = { id = "none", name = { en = "None", fr = "Rien" } }
local FREE_RANKING = {
  id = "custom", name = { en = "Your own", fr = "Sur mesure" },
  text = { en = "Rank the four characteristics yourself.", fr = "Classer vous-même les quatre caractéristiques." },
}

local WHICH_ARCHETYPE = { en = "Which archetype?", fr = "Quel archétype ?" }
local WHICH_RANK = { en = "Which characteristic gets {1}?", fr = "Quelle caractéristique vaut {1} ?" }
local WHICH_QUALIFIER = { en = "Which qualifier?", fr = "Quel qualificatif ?" }
local WHICH_GEAR = { en = "Which gear?", fr = "Quel équipement ?" }
local WHICH_WEAPON = { en = "Weapon {1} of {2}?", fr = "Arme {1} sur {2} ?" }
local ONE_RANKING = { en = "Give an archetype or an order, not both.", fr = "Donnez un archétype ou un ordre, pas les deux." }
local BAD_ORDER = {
  en = "An order names each characteristic once, best first: order=mental,dexterity,strength,movement.",
  fr = "Un ordre cite chaque caractéristique une fois, de la meilleure à la moindre : ordre=mental,adresse,force,mouvement.",
}
local UNDER_WAY = { en = "The party is already on its way.", fr = "Le groupe est déjà en route." }
local DORMANT = { en = "{1} will count once the option {2} is on.", fr = "{1} comptera quand l’option {2} sera activée." }
local JOINS = { en = "{1} joins the party.", fr = "{1} rejoint le groupe." }

---@param order string[]
---@return table<string, integer>? values nothing unless each characteristic is there once
local function ranking(order)
  local values = {}
  for rank, id in ipairs(order) do
    if values[id] then
      return nil
    end
    values[id] = terms.RANKS[rank]
  end
  return #order == #terms.RANKS and values or nil
end

---Asks for a definition of a kind.
---@param hero hero
---@param prompt Text
---@param kind_id string
---@param other table the option that stands for none of them
---@return Definition?
local function pick(hero, prompt, kind_id, other)
  local options = {}
  for _, definition in ipairs(game:definitions(kind_id)) do
    if not definition.hidden and not (kind_id == "weapon" and definition.innate) then
      options[#options + 1] = {
        id = definition.id, name = definition.name, aliases = definition.aliases, text = inventory.summary(definition), value = definition,
      }
    end
  end
  options[#options + 1] = other
  local picked = game:ask(hero, prompt, options, { topic = "create." .. kind_id })
  return picked ~= other.id and picked or nil
end

---@param hero hero
---@return table<string, integer>
local function ask_ranking(hero)
  local values = {}
  for _, value in ipairs(terms.RANKS) do
    local left = {}
    for _, term in ipairs(terms.CHARACTERISTICS) do
      if not values[term.id] then
        left[#left + 1] = term
      end
    end
    values[#left == 1 and left[1].id or game:ask(hero, game:text(WHICH_RANK, value), left, { topic = "create.order" })] = value
  end
  return values
end

---@param hero hero
---@param definition Definition?
---@param switch string? the option that it needs
local function grant(hero, definition, switch)
  if definition then
    inventory.add(hero, definition)
    if switch and not game[switch] then
      game:say(DORMANT, definition, switch)
    end
  end
end

---@param hero hero
local function interview(hero)
  grant(hero, game.qualifiers and pick(hero, WHICH_QUALIFIER, "qualifier", NONE) or nil)
  grant(hero, game.gear and pick(hero, WHICH_GEAR, "gear", NONE) or nil)
  for slot = 1, hero.weapon_slots do
    local weapon = pick(hero, game:text(WHICH_WEAPON, slot, hero.weapon_slots), "weapon", NONE)
    if not weapon then
      return
    end
    grant(hero, weapon)
  end
end

action "create" {
  name = { en = "Create", fr = "Créer" },
  text = { en = "Make a hero of your own.", fr = "Créer votre propre héros." },
  by = "party",
  during = "calm",
  params = {
    name = {
      "text", { en = "What is the hero’s name?", fr = "Quel est le nom du héros ?" }, name = "nom",
      check = function(_, name) return party.check_name(name) end,
    },
    archetype = { "choice", WHICH_ARCHETYPE, of = "archetype", optional = true, name = "archétype" },
    order = {
      "list", { en = "The characteristics, best first.", fr = "Les caractéristiques, de la meilleure à la moindre." },
      named = true, choices = terms.CHARACTERISTICS, name = "ordre",
    },
    weapons = {
      "list", { en = "Two weapons, or three with a backpack.", fr = "Deux armes, ou trois avec un sac à dos." },
      named = true, of = "weapon", name = "armes",
    },
    qualifier = { "choice", WHICH_QUALIFIER, named = true, of = "qualifier", name = "qualificatif" },
    gear = { "choice", WHICH_GEAR, named = true, of = "gear", name = "équipement" },
  },
  listed = party.gathering,
  forbid = function() return not (party.gathering() or game:has_gm()) and UNDER_WAY or party.check_size() end,
  check = function(_, args) return args.order and (args.archetype and ONE_RANKING or not ranking(args.order) and BAD_ORDER) or nil end,
  run = function(_, args)
    local hero = game:spawn("hero:adventurer", { as = args.name })
    local archetype = args.archetype
    local asks = not (archetype or args.order) and game.detailed
    if asks then
      archetype = pick(hero, WHICH_ARCHETYPE, "archetype", FREE_RANKING)
    end
    if archetype or args.order or asks then
      hero.archetype = archetype and archetype.id
      hero:rank(archetype or args.order and ranking(args.order) or ask_ranking(hero))
    end
    grant(hero, args.qualifier, "qualifiers")
    grant(hero, args.gear, "gear")
    for _, weapon in ipairs(args.weapons or {}) do
      grant(hero, not weapon.innate and weapon or nil)
    end
    if asks and not (args.qualifier or args.gear or args.weapons) then
      interview(hero)
    end
    hero.hp = hero.max_hp
    game:say(JOINS, hero)
  end,
}
