-- Treasures: how the party is offered them, and pays for them.

local inventory = require "inventory"
local party = require "party"
local templates = require "templates"

local treasures = {}

local GOLD_INSTEAD = 25
local ON_SALE = 3
local ITEMS_FOR_A_TREASURE = 4

local TAKE_ONE = { en = "Which treasure do you take?", fr = "Quel trésor emportez-vous ?" }
local FOUND = { en = "A treasure: {1}. {2}", fr = "Un trésor : {1}. {2}" }
local FOR_WHOM = { en = "Who keeps it? ({1})", fr = "Qui le garde ? ({1})" }
local PART_WITH = { en = "What do you part with? ({1} to go)", fr = "De quoi vous séparez-vous ? (encore {1})" }
local PARTS_WITH = { en = "The party parts with: {1}.", fr = "Le groupe se sépare de : {1}." }
local BACK_ROOM = {
  en = "“And for connoisseurs…” Each costs its price in gold (you have {1}), or {2} consumables (you have {3}).",
  fr = "« Et pour les connaisseurs… » Chacun se paie en or (vous avez {1}), ou {2} consommables (vous en avez {3}).",
}
local PRICE_LINE = { en = "{1} gold. {2}", fr = "{1} or. {2}" }
local NO_THANKS = { id = "none", name = { en = "No, thanks", fr = "Non, merci" } }
local HOW_TO_PAY = { en = "How do you pay?", fr = "Comment payez-vous ?" }
local PAYMENTS = {
  { id = "barter", name = { en = "Consumables", fr = "En consommables" } },
  { id = "gold", name = { en = "Gold", fr = "En or" } },
}

kind "treasure" {
  name = { en = "treasure", fr = "trésor" },
  text = {
    en = "A rare find that changes how a hero plays. It takes no slot.",
    fr = "Une trouvaille rare, qui change la façon de jouer d’un héros. Un trésor ne prend pas de place.",
  },
  needs = "gear",
  template = templates.treasure,
  fields = {
    price = { "integer", "What the pedlar asks for it; 0 keeps it out of his stock and of hoards.", default = 120, min = 0,
      name = { en = "price", fr = "prix" } },
    best_with = { "string", "The characteristic of the hero that a bot gives it to; `item_slots` for whoever carries most.",
      values = { "strength", "movement", "dexterity", "mental", "item_slots" }, default = "strength", hidden = true },
  },
}

---@return table<Definition, boolean>
local function owned()
  local found = {}
  for _, hero in ipairs(game:creatures("party")) do
    for _, treasure in ipairs(hero:owned("treasure")) do
      found[treasure.definition] = true
    end
  end
  return found
end

---Draws treasures that nobody in the party has.
---@param count integer
---@return Definition[]
local function draw(count)
  local pool, drawn, is_owned = {}, {}, owned()
  for _, treasure in ipairs(game.gear and game:definitions("treasure") or {}) do
    if treasure.price > 0 and not treasure.hidden and not is_owned[treasure] then
      pool[#pool + 1] = treasure
    end
  end
  while #drawn < count and pool[1] do
    drawn[#drawn + 1] = table.remove(pool, game:random(#pool, "treasures"))
  end
  return drawn
end

---Asks the party who keeps a treasure, and gives it to him.
---@param treasure Definition
local function award(treasure)
  local heroes, options, best, best_aptitude = party.standing(), {}, nil, -1
  for index, hero in ipairs(heroes) do
    local aptitude = treasure.best_with == "item_slots" and hero.item_slots or hero:maximum(treasure.best_with)
    if aptitude > best_aptitude then
      best, best_aptitude = hero, aptitude
    end
    options[index] = { id = hero.id, name = hero.name, text = game:text("{1}", inventory.carried(hero, "weapon")), value = hero }
  end
  local details = { topic = "treasure.hero", about = treasure, default = best, party = true }
  inventory.find(treasure, heroes[2] and game:ask(heroes[1], game:text(FOR_WHOM, treasure), options, details) or best)
end

---The party takes one of so many treasures, or a little gold if the rules in play have none.
---@param count integer
local function offer(count)
  local leader = party.standing()[1]
  local drawn = leader and draw(count) or {}
  if drawn[2] then
    award(game:ask(leader, TAKE_ONE, drawn, { topic = "treasure", party = true }))
  elseif drawn[1] then
    game:say(FOUND, drawn[1], drawn[1].text or "")
    award(drawn[1])
  else
    game:treasure(GOLD_INSTEAD)
  end
end

---The consumables that the standing heroes carry, less the stones whose creature is out.
---@return consumable[]
local function supplies()
  local found = {}
  for _, hero in ipairs(game.consumables and game:party() or {}) do
    for _, item in ipairs(hero:owned("consumable")) do
      found[#found + 1] = not item.summoned and item or nil
    end
  end
  return found
end

---@param left integer how many the party still owes
---@return consumable?
local function choose_supply(left)
  local carried, options, seen, cheapest = game:supplies(), {}, {}, nil
  for _, item in ipairs(carried) do
    if not seen[item.definition] then
      seen[item.definition] = true
      options[#options + 1] = { id = item.id, name = item.name, text = item.text, value = item }
      cheapest = cheapest and cheapest.price <= item.price and cheapest or item
    end
  end
  if not options[2] or #carried <= left then
    return cheapest
  end
  return game:ask(game:party()[1], game:text(PART_WITH, left), options, { topic = "part_with", default = cheapest, party = true })
end

---The party gives up so many consumables, of its choice.
---@param count integer
local function give_up(count)
  local given = {}
  for left = math.min(count, #game:supplies()), 1, -1 do
    local item = choose_supply(left)
    if item then
      given[#given + 1] = item.definition
      item:remove()
    end
  end
  if given[1] then
    game:say(PARTS_WITH, given)
  end
end

---@param leader hero
---@param treasure Definition
local function pay(leader, treasure)
  local barters = #game:supplies() >= ITEMS_FOR_A_TREASURE
  if barters and treasure.price <= game.gold then
    barters = game:ask(leader, HOW_TO_PAY, PAYMENTS, { topic = "treasure.payment", default = "barter", party = true }) == "barter"
  end
  if barters then
    game:give_up_supplies(ITEMS_FOR_A_TREASURE)
  else
    game.gold = game.gold - treasure.price
  end
end

---The pedlar shows a few treasures, for as long as the party can afford one and wants it.
function treasures.peddle()
  local leader, stock = party.standing()[1], draw(ON_SALE)
  while leader do
    local options, carried = {}, #game:supplies()
    for index, treasure in ipairs(stock) do
      if treasure.price <= game.gold or carried >= ITEMS_FOR_A_TREASURE then
        local line = game:text(PRICE_LINE, treasure.price, treasure.text or "")
        options[#options + 1] = { id = treasure.id, name = treasure.name, text = line, value = index }
      end
    end
    if not options[1] then
      return
    end
    options[#options + 1] = NO_THANKS
    local details = { topic = "treasure.buy", default = options[1].value, party = true }
    local picked = game:ask(leader, game:text(BACK_ROOM, game.gold, ITEMS_FOR_A_TREASURE, carried), options, details)
    if picked == NO_THANKS.id then
      return
    end
    local treasure = table.remove(stock, picked)
    pay(leader, treasure)
    award(treasure)
  end
end

patch.kind "game" {
  methods = {
    offer_treasure = {
      signature = "fun(self: game, choices?: integer)",
      text = "The party takes one of that many treasures, by default 1, among those that it lacks; or 25 gold if there is none.",
      run = function(_, choices) offer(choices or 1) end,
    },
    supplies = {
      signature = "fun(self: game): consumable[]",
      text = "The consumables that the standing heroes carry, less the stones whose creature is out.",
      run = supplies,
    },
    give_up_supplies = {
      signature = "fun(self: game, count: integer)",
      text = "The party parts with that many consumables, of its choice.",
      run = function(_, count) give_up(count) end,
    },
  },
}

return treasures
