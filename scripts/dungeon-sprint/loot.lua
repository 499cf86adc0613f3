-- What a won fight pays, and what there is to find and to buy.

local inventory = require "inventory"

local loot = {}

local GOLD = { en = "The party finds {1} gold ({2} in all).", fr = "Le groupe trouve {1} pièces d’or ({2} en tout)." }

local NOVEL_KINDS = { "weapon", "gear" }

---@param definition Definition
---@return boolean
local function is_for_sale(definition)
  return definition.price > 0 and not definition.hidden
end

---What shops sell and engineers make.
---@param kind_id string? all goods unless given
---@return Definition[]
function loot.wares(kind_id)
  local found = {}
  for _, wanted in ipairs(kind_id and { kind_id } or inventory.GOODS) do
    for _, definition in ipairs(inventory.in_play(wanted) and game:definitions(wanted) or {}) do
      if is_for_sale(definition) then
        found[#found + 1] = definition
      end
    end
  end
  return found
end

---@return consumable?
local function draw_consumable()
  local total, all = 0, game:definitions("consumable")
  for _, item in ipairs(all) do
    total = total + (item.hidden and 0 or item.frequency)
  end
  local draw = total > 0 and game:random(total, "loot") or 1
  for _, item in ipairs(all) do
    draw = draw - (item.hidden and 0 or item.frequency)
    if draw <= 0 then
      return item
    end
  end
end

---@param kind_id string
local function find(kind_id)
  local found
  if kind_id == "consumable" then
    found = draw_consumable()
  else
    local wares = loot.wares(kind_id)
    found = wares[1] and game:pick(wares, "loot")
  end
  if found then
    inventory.find(found)
  end
end

---@param amount integer
local function gain_gold(amount)
  game.gold = game.gold + amount
  game:say(GOLD, amount, game.gold)
end

patch.kind "game" {
  fields = {
    gold = { "integer", "The party's purse.", default = 0, min = 0, travels = true, name = { en = "gold", fr = "or" } },
    depth = { "integer", "How deep the party is; deeper fights pay more.", default = 1, min = 0, name = { en = "depth",
      fr = "profondeur" } },
  },
  methods = {
    treasure = {
      signature = "fun(self: game, what: integer|'weapon'|'gear'|'consumable')",
      text = "The party finds that much gold, or a random thing of that kind.",
      run = function(_, what) (type(what) == "number" and gain_gold or find)(what) end,
    },
  },
}

---Turns up one homebrew weapon or piece of gear that has not been seen yet, so that it is played before the first shop.
---@param seen table<string, boolean>
function loot.find_novelty(seen)
  local fresh = {}
  for _, kind_id in ipairs(NOVEL_KINDS) do
    for _, ware in ipairs(inventory.in_play(kind_id) and game:definitions(kind_id) or {}) do
      if not ware.shipped and is_for_sale(ware) and not seen[inventory.key(ware)] then
        fresh[#fresh + 1] = ware
      end
    end
  end
  local found = game:pick(fresh, "novelties")
  if found then
    seen[inventory.key(found)] = true
    inventory.find(found)
  end
end

---@param boss boolean
function loot.pay(boss)
  game:treasure(boss and game.boss_gold or game.fight_gold + game.depth_gold * game.depth)
  for _ = 1, (game.consumables and not boss) and game.loot or 0 do
    game:treasure("consumable")
  end
  for _, foe in ipairs(game:creatures("foes")) do
    for _, id in ipairs(foe.down and foe:get("drops") or {}) do
      if game:random(game.drop_odds, "loot") == 1 then
        inventory.find(inventory.lookup(id))
      end
    end
  end
end

return loot
