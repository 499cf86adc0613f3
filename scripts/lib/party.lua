-- What party games share: the GM's table, and gathering a party for a campaign.

require "lib.scenes"
local routes = require "lib.routes"

local LONGEST_NAME = 40
local RESERVED = { game = true, gm = true }

local NAME_NEEDED = { en = "A name needs at least one letter.", fr = "Un nom doit contenir au moins une lettre." }
local NAME_TOO_LONG = { en = "A name has at most {1} letters.", fr = "Un nom compte au plus {1} lettres." }
local NAME_TAKEN = { en = "The name {1} is taken: pick another.", fr = "Le nom {1} est déjà pris : choisissez-en un autre." }
local PARTY_FULL = { en = "A party has at most {1} members.", fr = "Un groupe compte au plus {1} membres." }
local PARTY_EMPTY = {
  en = "Nobody is here yet: create a character, or take the ready party.",
  fr = "Il n’y a encore personne : créez un personnage, ou prenez le groupe tout prêt.",
}
local PARTY_STARTED = { en = "The party already has members.", fr = "Le groupe a déjà des membres." }
local NOT_GATHERING = { en = "The party is already on its way.", fr = "Le groupe est déjà en route." }
local NO_ROUTE = {
  en = "There is no adventure to begin here: try /fight or /encounter.",
  fr = "Il n’y a pas d’aventure à commencer ici : essayez /combat ou /rencontre.",
}
local NO_WAY_ON = { en = "There is no scene to leave.", fr = "Il n’y a pas de scène à quitter." }

event "onward" { text = "The party leaves an open scene of its own accord." }

---@return boolean
local function gathering()
  local scene = game.encounter
  return scene.hub and scene.stage == 0
end

---@param name string
---@return Text? fault
local function check_name(name)
  if not name:find("[%a\128-\255]") then
    return NAME_NEEDED
  elseif #name:gsub("[\128-\191]", "") > LONGEST_NAME then
    return game:text(NAME_TOO_LONG, LONGEST_NAME)
  elseif RESERVED[name:lower()] or game:find(name) then
    return game:text(NAME_TAKEN, name)
  end
end

---@class PartyRules
---@field kind string the kind of the players' characters
---@field most integer how many of them a party holds
---@field ready fun() spawns the ready party

---Declares the table and the party's actions, and returns the checks that a game's `create` needs.
---@param rules PartyRules
return function(rules)
  ---@return Creature[]
  local function members()
    local found = {}
    for _, creature in ipairs(game:creatures("party")) do
      if creature.kind == rules.kind then
        found[#found + 1] = creature
      end
    end
    return found
  end

  encounter "table" {
    name = { en = "The GM’s table", fr = "La table du MJ" },
    text = {
      en = "An empty table. Make characters with create, bring in foes with /spawn, then /fight.",
      fr = "Une table vide. Créez des personnages avec « créer », amenez des adversaires avec /ajouter, puis /combat.",
    },
    hub = true,
    open = true,
    improvised = true,
  }

  action "ready" {
    name = { en = "Ready party", fr = "Groupe tout prêt" },
    aliases = { "prêt" },
    text = { en = "Take the ready-made party.", fr = "Prendre le groupe tout prêt." },
    by = "party",
    during = "calm",
    forbid = function()
      return not gathering() and NOT_GATHERING or #members() > 0 and PARTY_STARTED or nil
    end,
    run = function()
      rules.ready()
      if game.encounter.route then
        routes.advance(game.encounter)
      end
    end,
  }

  action "begin" {
    name = { en = "Begin", fr = "Commencer" },
    text = { en = "Set out with this party.", fr = "Partir avec ce groupe." },
    by = "party",
    during = "calm",
    forbid = function()
      return not gathering() and NOT_GATHERING or not game.encounter.route and NO_ROUTE or #game:party() == 0 and PARTY_EMPTY or nil
    end,
    run = function() routes.advance(game.encounter) end,
  }

  action "onward" {
    name = { en = "Onward", fr = "Continuer" },
    text = { en = "Leave this place and go on.", fr = "Quitter les lieux et poursuivre." },
    by = "party",
    during = "calm",
    forbid = function() return (game.resting or gathering()) and NO_WAY_ON or nil end,
    run = function()
      local scene = game.encounter
      if not scene.hub then
        game:emit("onward")
        game:leave("won")
      elseif #game:party() == 0 then
        game:finish("lost")
      else
        routes.resume(scene)
      end
    end,
  }

  return {
    members = members,
    gathering = gathering,
    check_name = check_name,
    ---@return Text? fault
    check_size = function() return #members() >= rules.most and game:text(PARTY_FULL, rules.most) or nil end,
  }
end
