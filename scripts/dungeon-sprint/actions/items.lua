-- Using consumables, and summoning and dismissing the creatures of stones.

local forbids = require "forbids"
local targets = require "targets"

local WHICH_STONE = { en = "Which stone?", fr = "Quelle pierre ?" }
local USES = { en = "{1} uses: {2}.", fr = "{1} utilise : {2}." }
local NOTHING = { en = "{1} carries no consumable.", fr = "{1} ne porte aucun consommable." }
local NO_STONE = { en = "{1} has no stone with a creature in it.", fr = "{1} n’a pas de pierre qui abrite une créature." }
local NONE_OUT = { en = "{1} has summoned nothing.", fr = "{1} n’a rien invoqué." }
local ALREADY_OUT = {
  en = "A stone summons one creature at a time, and {1} is already out.",
  fr = "Une pierre n’invoque qu’une créature à la fois, et {1} est déjà là.",
}
local SUMMONS = { en = "{1} rubs the stone, and {2} steps out.", fr = "{1} frotte la pierre, et {2} en surgit." }
local DISMISSED = { en = "{1} goes back into the stone.", fr = "{1} regagne sa pierre." }
local CRUMBLES = { en = "{1} crumbles to dust.", fr = "{1} tombe en poussière." }

---@param actor Creature
---@return Text?
local function forbid_items(actor)
  return forbids.non_hero(actor) or forbids.without("consumables")
end

---@param hero hero
---@param out boolean whether to list those whose creature is out, or the others
---@return consumable[]
local function stones(hero, out)
  local found = {}
  for _, item in ipairs(hero:owned("consumable")) do
    if item.summons and (item.summoned ~= nil) == out then
      found[#found + 1] = item
    end
  end
  return found
end

---@param hero hero
---@param stone consumable
local function summon(hero, stone)
  local creature = game:spawn("monster:" .. stone.summons, { side = "allies", distance = 0 })
  creature.hp = math.max(1, creature.max_hp - stone.wounds)
  creature.stone, stone.summoned = stone, creature
  game:say(SUMMONS, hero, creature)
end

---@param stone consumable
local function dismiss(stone)
  local creature = stone.summoned
  stone.wounds = creature.max_hp - creature.hp
  game:say(DISMISSED, creature)
  creature:remove()
end

patch.kind "monster" { fields = { stone = { "entity", "The stone that summoned it.", hidden = true } } }

rule "stones" {
  name = { en = "Summoning stones", fr = "Pierres d’invocation" },
  text = { en = "A stone and its creature go together.", fr = "Une pierre et sa créature disparaissent ensemble." },
  hidden = true,
  on_fall = function(_, fall)
    local stone = fall.creature:get("stone")
    if stone then
      game:say(CRUMBLES, stone)
      stone.summoned = nil
      stone:remove()
    end
  end,
  on_drop = function(_, drop)
    if drop.thing:get("summoned") then
      dismiss(drop.thing)
    end
  end,
}

action "use" {
  name = { en = "Use", fr = "Utiliser" },
  text = { en = "Use a consumable, with no roll.", fr = "Utiliser un consommable, sans jet." },
  params = {
    item = {
      "choice", { en = "Use what?", fr = "Utiliser quoi ?" }, name = "objet",
      choices = function(actor) return actor:owned("consumable") end,
      check = function(actor, item) return item.summoned and game:text(ALREADY_OUT, item.summoned) or targets.forbid(actor, item) end,
    },
    target = targets.param(function(_, args) return args.item end),
  },
  forbid = function(actor) return forbid_items(actor) or not actor:owned("consumable")[1] and game:text(NOTHING, actor) or nil end,
  describe = function(actor) return game:text("{1}.", actor:owned("consumable")) end,
  run = function(actor, args)
    local item = args.item
    if item.summons then
      return summon(actor, item)
    end
    local target = targets.resolve(actor, item, args.target)
    game:say(USES, actor, item)
    for _, creature in ipairs(targets.affected(actor, item, target)) do
      if item.damage then
        creature:hurt(game:roll(item.damage, actor, { purpose = "damage", text = item.name }), actor)
      end
      if item.heals then
        creature:heal(game:roll(item.heals, actor, { purpose = "healing", text = item.name }), actor)
      end
    end
    if item.spell then
      actor:unleash(item.spell, item.level, target)
    end
    if item.use then
      item.use(item, actor, target)
    end
    local definition = item.definition
    item:remove()
    game:notify("consumed", actor, definition, target)
  end,
}

action "summon" {
  name = { en = "Summon", fr = "Invoquer" },
  text = { en = "Call the creature of a stone.", fr = "Appeler la créature d’une pierre." },
  params = { stone = { "choice", WHICH_STONE, choices = function(actor) return stones(actor, false) end } },
  forbid = function(actor)
    local fault = forbid_items(actor)
    if fault or stones(actor, false)[1] then
      return fault
    end
    local busy = stones(actor, true)[1]
    return busy and game:text(ALREADY_OUT, busy.summoned) or game:text(NO_STONE, actor)
  end,
  run = function(actor, args) summon(actor, args.stone) end,
}

action "dismiss" {
  name = { en = "Dismiss", fr = "Congédier" },
  text = {
    en = "Send a creature back to its stone; takes no action.",
    fr = "Renvoyer une créature dans sa pierre ; ne coûte pas d’action.",
  },
  cost = 0,
  params = { stone = { "choice", WHICH_STONE, choices = function(actor) return stones(actor, true) end } },
  forbid = function(actor) return forbids.non_hero(actor) or not stones(actor, true)[1] and game:text(NONE_OUT, actor) or nil end,
  run = function(_, args) dismiss(args.stone) end,
}
