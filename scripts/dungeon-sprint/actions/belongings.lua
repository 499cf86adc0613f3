-- Handling what heroes carry: wielding, picking up, dropping and handing over.

local forbids = require "forbids"
local hands = require "hands"
local inventory = require "inventory"

local WHAT = { en = "What?", fr = "Quoi ?" }
local WIELDS = { en = "{1} now holds: {2}.", fr = "{1} tient maintenant : {2}." }
local NO_WEAPON = { en = "{1} carries no weapon.", fr = "{1} ne porte pas d’arme." }
local BARE_GROUND = { en = "There is nothing to pick up.", fr = "Il n’y a rien à ramasser." }
local IN_PLACE_OF = { en = "There is no room: leave what?", fr = "Plus de place : que laisser ?" }
local TAKES = { en = "{1} picks up: {2}.", fr = "{1} ramasse : {2}." }
local HANDS_OVER = { en = "{1} hands {2}: {3}.", fr = "{1} donne à {2} : {3}." }

---@param actor hero
---@return weapon[]
local function weapons(actor)
  return inventory.carried(actor, "weapon")
end

---@param actor hero
---@return Thing[]
local function goods(actor)
  return inventory.carried(actor)
end

action "wield" {
  name = { en = "Wield", fr = "Empoigner" },
  aliases = { "manier", "dégainer" },
  text = { en = "Change weapons; takes no action.", fr = "Changer d’arme ; ne coûte pas d’action." },
  cost = 0,
  params = { weapon = { "choice", { en = "Which weapon?", fr = "Quelle arme ?" }, choices = weapons } },
  listed = function(actor)
    -- Once a turn in the menu, or a hint could go on changing weapons for ever.
    if actor.kind == "hero" and game.fighting and not game.wielded then
      local usual = hands.default(actor)
      for _, weapon in ipairs(weapons(actor)) do
        if weapon ~= usual and (weapon.damage > 0 or not weapon.bearer) then
          return true
        end
      end
    end
    return false
  end,
  forbid = function(actor) return forbids.non_hero(actor) or not weapons(actor)[1] and game:text(NO_WEAPON, actor) or nil end,
  run = function(actor, args)
    hands.take(actor, args.weapon)
    actor.favourite, game.wielded = args.weapon, true
    game:say(WIELDS, actor, actor:attached("weapon"))
  end,
}

action "pickup" {
  name = { en = "Pick up", fr = "Ramasser" },
  text = { en = "Take something from the ground.", fr = "Prendre ce qui est à terre." },
  during = "calm",
  params = {
    item = { "choice", WHAT, choices = inventory.lying, describe = function(_, item) return inventory.summary(item) end },
    hero = inventory.receiver(function() return nil end),
  },
  forbid = function(actor) return forbids.non_hero(actor) or not inventory.lying()[1] and BARE_GROUND or nil end,
  describe = function() return game:text("{1}.", inventory.lying()) end,
  run = function(_, args)
    local item, actor = args.item, args.hero
    for index, id in ipairs(game.ground) do
      if id == inventory.key(item) or id == item.id then
        table.remove(game.ground, index)
        break
      end
    end
    game:say(TAKES, actor, item)
    while inventory.forbid(actor, item) and inventory.carried(actor, item.kind)[1] do
      local held = inventory.carried(actor, item.kind)
      inventory.drop(#held == 1 and held[1] or game:ask(actor, IN_PLACE_OF, held, { topic = "leave", about = item }))
    end
    inventory.add(actor, item)
    inventory.settle(actor)
  end,
}

action "drop" {
  name = { en = "Drop", fr = "Lâcher" },
  text = { en = "Leave something on the ground.", fr = "Laisser un objet à terre." },
  during = "calm",
  listed = false,
  params = { item = { "choice", WHAT, choices = goods } },
  forbid = forbids.non_hero,
  run = function(actor, args)
    inventory.drop(args.item)
    inventory.settle(actor)
  end,
}

action "hand" {
  name = { en = "Hand over", fr = "Donner" },
  text = { en = "Hand something to another hero.", fr = "Donner un objet à un autre héros." },
  listed = false,
  params = {
    item = { "choice", WHAT, choices = inventory.valuables },
    to = {
      "choice", { en = "To whom?", fr = "À qui ?" },
      choices = function(actor)
        local others = {}
        for _, hero in ipairs(game:party()) do
          if hero ~= actor and hero.kind == "hero" then
            others[#others + 1] = hero
          end
        end
        return others
      end,
    },
  },
  forbid = forbids.non_hero,
  check = function(_, args) return inventory.forbid(args.to, args.item.definition) end,
  run = function(actor, args)
    game:say(HANDS_OVER, actor, args.to, args.item)
    args.item:move(args.to)
    inventory.settle(actor)
    inventory.settle(args.to)
  end,
}
