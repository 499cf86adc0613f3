-- Buying, selling and crafting.

local forbids = require "forbids"
local inventory = require "inventory"
local loot = require "loot"
local rolls = require "rolls"

local NO_SHOP = { en = "There is no shop here: one opens after each boss.", fr = "Pas de boutique ici : il y en a une après chaque boss." }
local TOO_POOR = { en = "{1} costs {2} gold, and the party has {3}.", fr = "{1} : {2} pièces d’or, et le groupe en a {3}." }
local PRICE_LINE = { en = "{1} gold. {2}", fr = "{1} or. {2}" }
local BUYS = { en = "{1} buys {2} for {3} gold.", fr = "{1} achète : {2}, pour {3} pièces d’or." }
local SELLS = { en = "{1} sells {2} for {3} gold.", fr = "{1} vend : {2}, pour {3} pièces d’or." }
local NO_CRAFTER = { en = "{1} has no qualifier that allows crafting.", fr = "{1} n’a pas de qualificatif qui permette de fabriquer." }
local CRAFT_LINE = { en = "Make something for half its price: {1}.", fr = "Fabriquer un objet à moitié prix : {1}." }
local CRAFTS = { en = "{1} makes {2} for {3} gold.", fr = "{1} fabrique : {2}, pour {3} pièces d’or." }
local BOTCHES = { en = "{1} wastes {3} gold’s worth of parts.", fr = "{1} gâche pour {3} pièces d’or de matériel." }

---@param item Thing|Definition
---@return integer
local function half_price(item)
  return math.floor(item.price / 2)
end

---@param actor Creature
---@return Text?
local function forbid_shop(actor)
  return forbids.non_hero(actor) or not (game.encounter.shop or game:has_gm() and not game:in_crawl()) and NO_SHOP or nil
end

---The parameter that picks a ware.
---@param price fun(item: Definition): integer
---@return table
local function ware_param(price)
  return {
    "choice", { en = "What?", fr = "Quoi ?" },
    choices = function() return loot.wares() end,
    check = function(_, item) return price(item) > game.gold and game:text(TOO_POOR, item, price(item), game.gold) or nil end,
    describe = function(_, item) return game:text(PRICE_LINE, price(item), inventory.summary(item)) end,
  }
end

---What the party carries, the seller's own things first.
---@param seller hero
---@return Thing[]
local function saleable(seller)
  local found = inventory.valuables(seller)
  for _, hero in ipairs(game:party()) do
    for _, thing in ipairs(hero ~= seller and inventory.valuables(hero) or {}) do
      found[#found + 1] = thing
    end
  end
  return found
end

action "buy" {
  name = { en = "Buy", fr = "Acheter" },
  text = { en = "Buy a weapon, gear or a consumable.", fr = "Acheter une arme, un équipement ou un consommable." },
  during = "calm",
  params = { item = ware_param(function(item) return item.price end), hero = inventory.receiver(inventory.forbid) },
  forbid = forbid_shop,
  run = function(_, args)
    game.gold = game.gold - args.item.price
    inventory.add(args.hero, args.item)
    game:say(BUYS, args.hero, args.item, args.item.price)
  end,
}

action "sell" {
  name = { en = "Sell", fr = "Vendre" },
  text = { en = "Sell something for half its price.", fr = "Vendre un objet à moitié prix." },
  during = "calm",
  params = {
    item = {
      "choice", { en = "What?", fr = "Quoi ?" },
      choices = saleable,
      describe = function(_, item) return game:text(PRICE_LINE, half_price(item), item.owner) end,
    },
  },
  forbid = forbid_shop,
  run = function(_, args)
    local owner = args.item.owner
    game.gold = game.gold + half_price(args.item)
    game:say(SELLS, owner, args.item, half_price(args.item))
    args.item:remove()
    inventory.settle(owner)
  end,
}

action "craft" {
  name = { en = "Craft", fr = "Fabriquer" },
  text = { en = "Make something for half its price, on a Mental roll.", fr = "Fabriquer un objet à moitié prix, sur un jet de Mental." },
  during = "calm",
  params = rolls.params { item = ware_param(half_price), hero = inventory.receiver(inventory.forbid) },
  forbid = function(actor)
    for _, qualifier in ipairs(actor:owned("qualifier")) do
      if qualifier.crafts then
        return forbids.non_hero(actor) or forbids.without("qualifiers") or forbids.second_respite(actor)
      end
    end
    return game:text(NO_CRAFTER, actor)
  end,
  describe = function(actor) return game:text(CRAFT_LINE, rolls.describe(rolls.assess(actor, "craft", "mental"))) end,
  check = function(actor, args) return rolls.forbid(actor, args, "craft") end,
  run = function(actor, args)
    local success = rolls.make(actor, "craft", "mental", nil, nil, args)
    game.gold = game.gold - half_price(args.item)
    actor.had_respite = true
    game:say(success and CRAFTS or BOTCHES, actor, args.item, half_price(args.item))
    if success then
      inventory.add(args.hero, args.item)
    end
  end,
}
