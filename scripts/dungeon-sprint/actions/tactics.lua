-- The other moves of a turn: spending and regaining points, reloading, free rolls, stealth and flight.

local forbids = require "forbids"
local rolls = require "rolls"
local terms = require "terms"

local WITH_LUCK = { luck = true }
local RESTABLE = { terms.CHARACTERISTICS[2], terms.CHARACTERISTICS[4] }

local AIMS = { en = "{1} takes aim (Dexterity {2}).", fr = "{1} prend le temps de viser (Adresse {2})." }
local ALREADY_AIMING = { en = "{1} is already aiming.", fr = "{1} vise déjà." }
local ALREADY_LUCKY = { en = "A token is already spent on {1}’s next roll.", fr = "{1} a déjà misé un jeton sur son prochain jet." }
local HASTENS = { en = "{1} puts on a burst of speed (Movement {2}).", fr = "{1} accélère (Mouvement {2})." }
local RESTS = { en = "{1} rests and regains {2} {3}.", fr = "{1} souffle et récupère {2} en {3}." }
local POOL = "{1}/{2}"
local NOTHING_EMPTY = { en = "{1} has nothing to reload.", fr = "{1} n’a rien à recharger." }
local RELOADS = { en = "{1} reloads.", fr = "{1} recharge." }
local PREPARES = { en = "{1} prepares the next move.", fr = "{1} prépare sa prochaine action." }
local PASSES = { en = "{1} waits.", fr = "{1} attend." }
local CHANCE_LINE = { en = "Take the party out, without loot: {1}.", fr = "Emmener le groupe, sans butin : {1}." }
local ESCAPES = { en = "{1} finds a way out, and the party runs for it.", fr = "{1} trouve une issue, et le groupe détale." }
local CUT_OFF = { en = "{1} finds no way out.", fr = "{1} ne trouve pas d’issue." }
local NO_ESCAPE = { en = "There is no way out of this fight.", fr = "Ce combat est sans issue." }
local SNEAK_LINE = { en = "Surprise the foes in the first round: {1}.", fr = "Surprendre les ennemis au premier tour : {1}." }
local SCENES_DECIDE = { en = "Here, each room says when the party can sneak.", fr = "Ici, chaque salle indique quand on peut se faufiler." }

effect "aiming" {
  name = { en = "aiming", fr = "visée" },
  text = { en = "The next roll is a critical success.", fr = "Le prochain jet est une réussite critique." },
  lasts = "always",
  on_roll = function(self, roll)
    if not roll.forced then
      roll.forced, roll.forced_by = "critical", self
    end
  end,
}

action "aim" {
  name = { en = "Aim", fr = "Viser" },
  text = { en = "3 Dexterity, no action: the next roll is critical.", fr = "3 d’Adresse, sans action : le prochain jet est critique." },
  cost = 0,
  listed = function() return game.fighting end,
  forbid = function(actor)
    return forbids.without_pools(actor) or actor:bears("effect:aiming") and game:text(ALREADY_AIMING, actor)
      or forbids.overspending(actor, "dexterity", game.effort_cost)
  end,
  run = function(actor)
    actor.dexterity = actor.dexterity - game.effort_cost
    actor:apply("aiming")
    game:say(AIMS, actor, actor.dexterity)
  end,
}

effect "in_luck" { like = "aiming", name = { en = "in luck", fr = "coup de chance" } }

action "luck" {
  name = { en = "Luck", fr = "Chance" },
  text = { en = "A token, no action: the next roll is critical.", fr = "Un jeton, sans action : le prochain jet est critique." },
  cost = 0,
  listed = function() return game.fighting end,
  forbid = function(actor)
    return rolls.forbid(actor, WITH_LUCK, "check") or actor:bears("effect:in_luck") and game:text(ALREADY_LUCKY, actor) or nil
  end,
  run = function(actor)
    rolls.spend_luck(actor)
    actor:apply("in_luck")
  end,
}

action "haste" {
  name = { en = "Haste", fr = "Hâte" },
  aliases = { "accélérer" },
  text = { en = "3 Movement: one more action this turn.", fr = "3 de Mouvement : une action de plus ce tour." },
  during = "fight",
  cost = 0,
  forbid = function(actor) return forbids.without_pools(actor) or forbids.overspending(actor, "movement", game.effort_cost) end,
  run = function(actor)
    actor.movement = actor.movement - game.effort_cost
    game.actions, game.turn_actions = game.actions + 1, game.turn_actions + 1
    game:say(HASTENS, actor, actor.movement)
  end,
}

---@param hero hero
---@return weapon[]
local function empty_weapons(hero)
  local found = {}
  for _, weapon in ipairs(hero:owned("weapon")) do
    if not weapon.loaded then
      found[#found + 1] = weapon
    end
  end
  return found
end

action "reload" {
  name = { en = "Reload", fr = "Recharger" },
  text = { en = "Spend the turn reloading.", fr = "Passer le tour à recharger." },
  during = "fight",
  cost = "turn",
  params = { weapon = { "choice", { en = "Which weapon?", fr = "Quelle arme ?" }, choices = empty_weapons } },
  forbid = function(actor)
    return forbids.non_hero(actor) or not empty_weapons(actor)[1] and game:text(NOTHING_EMPTY, actor) or nil
  end,
  run = function(actor, args)
    args.weapon.loaded = true
    game:say(RELOADS, actor)
  end,
}

action "rest" {
  name = { en = "Rest", fr = "Souffler" },
  aliases = { "repos", "récupérer" },
  text = { en = "Give up the turn for 3 Movement or Mental.", fr = "Passer le tour pour 3 de Mouvement ou de Mental." },
  cost = "turn",
  params = {
    characteristic = {
      "choice", { en = "To regain what?", fr = "Pour récupérer quoi ?" }, choices = RESTABLE,
      describe = function(actor, id) return game:text(POOL, actor[id], actor:maximum(id)) end,
    },
  },
  listed = function(actor)
    return actor.kind == "hero" and (actor.movement < actor:maximum("movement") or actor.mental < actor:maximum("mental"))
  end,
  forbid = function(actor) return forbids.without_pools(actor) or forbids.second_respite(actor) or forbids.after_acting() end,
  run = function(actor, args)
    actor.had_respite = not game.fighting
    game:say(RESTS, actor, actor:recover(args.characteristic, game.effort_cost), terms.NAMES[args.characteristic])
  end,
}

action "prepare" {
  name = { en = "Prepare", fr = "Préparer" },
  text = {
    en = "Spend the turn: the next action can be a sure success.",
    fr = "Passer le tour : la prochaine action pourra être assurée.",
  },
  during = "fight",
  cost = "turn",
  forbid = function(actor) return forbids.non_hero(actor) or forbids.without("progression") end,
  run = function(actor)
    actor:apply("prepared")
    game:say(PREPARES, actor)
  end,
}

action "check" {
  name = { en = "Check", fr = "Jet" },
  aliases = { "tester" },
  text = { en = "A free roll, for whatever the story calls for.", fr = "Un jet libre, pour tout ce que le récit demande." },
  params = rolls.params {
    against = {
      "choice", { en = "Against what?", fr = "Contre quoi ?" },
      choices = function() return game.detailed and terms.CHARACTERISTICS or terms.DIFFICULTIES end,
      describe = function(actor, id, args)
        local terms_of_roll = { mod = args.mod, qualifier = args.qualifier, difficulty = terms.GOALS[id] and id or args.difficulty }
        return rolls.describe(rolls.assess(actor, "check", id, nil, nil, terms_of_roll), args)
      end,
    },
  },
  listed = function() return game:has_gm() end,
  forbid = function(actor) return actor.side == "foes" and forbids.non_hero(actor) or nil end,
  check = function(actor, args) return rolls.forbid(actor, args, "check") end,
  run = function(actor, args)
    local is_difficulty = terms.GOALS[args.against] ~= nil
    args.difficulty = is_difficulty and args.against or args.difficulty
    actor:try(is_difficulty and "strength" or args.against, nil, args.mod, args)
  end,
}

action "sneak" {
  name = { en = "Sneak", fr = "Se faufiler" },
  aliases = { "faufiler", "furtivité", "discrétion" },
  text = { en = "A Movement roll before a fight, to surprise the foes.", fr = "Un jet de Mouvement avant un combat, pour surprendre." },
  during = "calm",
  params = rolls.params {},
  forbid = function(actor) return forbids.non_hero(actor) or (game:in_crawl() or game.encounter.route) and SCENES_DECIDE or nil end,
  describe = function(actor) return game:text(SNEAK_LINE, rolls.describe(rolls.assess(actor, "sneak", "movement"))) end,
  check = function(actor, args) return rolls.forbid(actor, args, "sneak") end,
  run = function(actor, args) game:sneak(actor, args) end,
}

action "flee" {
  name = { en = "Flee", fr = "Fuir" },
  text = { en = "A Movement roll to take the party out, without loot.", fr = "Un jet de Mouvement pour emmener le groupe, sans butin." },
  during = "fight",
  params = rolls.params {},
  forbid = function(actor) return forbids.non_hero(actor) or game.encounter.no_escape and NO_ESCAPE or nil end,
  describe = function(actor) return game:text(CHANCE_LINE, rolls.describe(rolls.assess(actor, "flee", "movement"))) end,
  check = function(actor, args) return rolls.forbid(actor, args, "flee") end,
  run = function(actor, args)
    if rolls.make(actor, "flee", "movement", nil, nil, args) then
      game:say(ESCAPES, actor)
      game:end_fight("fled")
    else
      game:say(CUT_OFF, actor)
    end
  end,
}

action "pass" {
  name = { en = "Pass", fr = "Passer" },
  text = { en = "End the turn.", fr = "Finir le tour." },
  during = "fight",
  cost = 0,
  run = function(actor)
    game.actions = 0
    game:say(PASSES, actor)
  end,
}
