-- Refusals that several actions share. Each returns the rule that forbids the act, or nothing.

local terms = require "terms"

local forbids = {}

local HEROES_ONLY = { en = "Only a hero can do that.", fr = "Seul un héros peut faire cela." }
local NO_POOLS = {
  en = "The simplest rules have no characteristics to spend or regain.",
  fr = "Les règles simplissimes n’ont pas de caractéristiques à dépenser ni à récupérer.",
}
local SWITCHED_OFF = {
  en = "That rule is not in play: /option {1} on brings it in.",
  fr = "Cette règle n’est pas en jeu : /option {1} on l’ajoute.",
}
local TOO_DEAR = { en = "That costs {1} {2}, and {3} has {4}.", fr = "Cela coûte {1} en {2}, et {3} n’en a que {4}." }
local WHOLE_TURN = {
  en = "That takes a whole turn, and part of this one is spent.",
  fr = "Cela prend un tour entier, et celui-ci est déjà entamé.",
}
local ONE_A_ROOM = {
  en = "Between fights, a hero gets one spell, rest or craft a room, and {1} has had it.",
  fr = "Entre deux combats, un héros a droit à un sort, un repos ou une fabrication par salle : {1} en a déjà profité.",
}

---@param actor Creature
---@return Text?
function forbids.non_hero(actor)
  return actor.kind ~= "hero" and HEROES_ONLY or nil
end

---@param actor Creature
---@return Text?
function forbids.without_pools(actor)
  return forbids.non_hero(actor) or not game.detailed and NO_POOLS or nil
end

---@param switch string
---@return Text?
function forbids.without(switch)
  return not game[switch] and game:text(SWITCHED_OFF, switch) or nil
end

---@param hero hero
---@param characteristic string
---@param cost integer
---@return Text?
function forbids.overspending(hero, characteristic, cost)
  local pool = hero[characteristic]
  return cost > pool and game:text(TOO_DEAR, cost, terms.NAMES[characteristic], hero, pool) or nil
end

---@return Text?
function forbids.after_acting()
  return game.fighting and game.actions < game.turn_actions and WHOLE_TURN or nil
end

---@param hero hero
---@return Text?
function forbids.second_respite(hero)
  return hero.had_respite and not game.fighting and game:in_crawl() and game:text(ONE_A_ROOM, hero) or nil
end

return forbids
