-- How a fight opens (its rating, stealth, an ambush) and what follows it (getting up, recovery, loot, a boss's rewards).

local loot = require "loot"
local party = require "party"
local progression = require "progression"
local rolls = require "rolls"
local terms = require "terms"
local weighing = require "lib.weighing"

local RATINGS = {
  easy = { en = "An easy fight (foe levels: {1}).", fr = "Un combat facile (niveaux ennemis : {1})." },
  even = { en = "An even fight (foe levels: {1}).", fr = "Un combat équilibré (niveaux ennemis : {1})." },
  deadly = {
    en = "Warning: a dangerous fight (foe levels: {1}, where {2} would be even). It would be wise to retreat.",
    fr = "Attention : combat dangereux (niveaux ennemis : {1}, l’équilibre est à {2}). Il serait sage de battre en retraite.",
  },
}
local UNSEEN = { en = "{1} leads the party in unseen.", fr = "{1} fait approcher le groupe sans un bruit." }
local HEARD = { en = "{1} makes too much noise.", fr = "{1} fait trop de bruit." }
local AMBUSH = { en = "An ambush! The foes go first.", fr = "Embuscade ! Les ennemis agissent d’abord." }
local OFF_GUARD = { en = "{1} is caught off guard.", fr = "{1} se laisse surprendre." }
local RESTED = {
  en = "The party rests: wounds close, and strength returns.",
  fr = "Le groupe se repose : les plaies se ferment, les forces reviennent.",
}

patch.ruleset "dungeon_sprint" { workings = { RATINGS.easy, RATINGS.even, RATINGS.deadly } }

patch.kind "encounter" {
  fields = {
    ambush = { "boolean", "Whether its fight opens with an ambush." },
    no_escape = { "boolean", "Whether the party cannot flee its fight." },
    shop = { "boolean", "Whether heroes can buy and sell here; it should be open." },
  },
}

-- How many times the foes are cut down in imagination, to see what takes their place.
local MOST_PHASES = 6
local HANDLERS = { "on_fall", "on_health", "on_damaged", "on_wounded", "on_hurt" }

---Cuts down every foe by stages, and counts the levels of all who stand: one who recovers counts again, for the share that he regains.
---@return number
local function levels_of_all_phases()
  local levels, left, hero = 0, {}, game:party()[1]
  for stage = 0, 2 * MOST_PHASES do
    local foes = game:foes()
    for _, foe in ipairs(foes) do
      local hp = foe.hp
      levels = levels + foe.level * (left[foe] and math.max(0, hp - left[foe]) / foe.max_hp or 1)
      local amount = stage % 2 == 0 and math.ceil(hp * 0.8) or hp
      left[foe] = hp - amount
      -- What a foe shrugs off is no new phase.
      left[foe] = hp - foe:hurt(amount, hero, true) > left[foe] and foe.hp or left[foe]
    end
    if not (foes[1] and game:next_turn()) then
      break
    end
  end
  return levels
end

---@param foe Creature
---@return boolean
local function may_have_phases(foe)
  for _, handler in ipairs(HANDLERS) do
    if foe:get(handler) then
      return true
    end
  end
  return game.encounter.waves or game.encounter.triggers or false
end

---@param _ game
---@param word_only? boolean
---@return string rating
---@return integer levels
---@return integer even
local function rate(_, word_only)
  local levels, heroes, boss, phased = 0, #party.heroes(), false, false
  for _, foe in ipairs(game:foes()) do
    levels, boss, phased = levels + foe.level, boss or foe:get("boss"), phased or may_have_phases(foe)
  end
  if phased and not (word_only and levels > 4 * heroes) and not game:is_imagined() then
    levels = math.max(levels, math.floor((weighing.imagined(levels_of_all_phases) or 0) + 0.5))
  end
  return levels <= 2 * heroes and not boss and "easy" or levels <= 4 * heroes and "even" or "deadly", levels, 4 * heroes
end

---@param creatures Creature[]
---@param surprised boolean
local function set_surprise(creatures, surprised)
  for _, creature in ipairs(creatures) do
    creature.surprised = surprised
  end
end

patch.kind "game" {
  fields = {
    opening = {
      "string", "How the next fight opens: the foes are surprised, go first as they are alert, or spring an ambush.",
      values = { "plain", "surprise", "alert", "ambush" }, default = "plain",
    },
  },
  methods = {
    rating = {
      signature = "fun(self: game, word_only?: boolean): 'easy'|'even'|'deadly', integer, integer",
      text = "How the foes measure up to the party, their levels with later phases and waves, and an even sum. A boss is never easy. "
        .. "With `word_only`, it stops counting levels once the fight is deadly.",
      run = rate,
    },
    sneak = {
      signature = "fun(self: game, hero: hero, args?: table): boolean",
      text = "Has a hero roll to surprise the foes of the next fight, and returns whether he does.",
      run = function(_, hero, args)
        local unseen = rolls.make(hero, "sneak", "movement", nil, nil, args)
        game:say(unseen and UNSEEN or HEARD, hero)
        game.opening = unseen and "surprise" or "plain"
        set_surprise(game:foes(), unseen)
        return unseen
      end,
    },
  },
}

effect "surprised" {
  name = { en = "surprised", fr = "surprise" },
  text = { en = "Sets the creature’s field of that name.", fr = "Active le champ du même nom sur la créature." },
  hidden = true,
  on_attach = function(self)
    self.bearer.surprised = true
    self:detach()
  end,
}

local function spring_ambush()
  game:say(AMBUSH)
  game:lead("foes")
  for _, hero in ipairs(game:party()) do
    if not rolls.make(hero, "react", "movement") then
      hero.surprised = true
      game:say(OFF_GUARD, hero)
    end
  end
end

---Makes ready again what works once a fight.
---@param hero hero
local function refit(hero)
  hero.had_sure_defence = false
  for _, weapon in ipairs(hero:owned("weapon")) do
    weapon.loaded = true
  end
  for _, feat in ipairs(hero:owned("signature")) do
    feat.used = false
  end
end

---@return boolean
local function boss_fell()
  for _, foe in ipairs(game:creatures("foes")) do
    if foe.down and foe:get("boss") then
      return true
    end
  end
  return game.encounter.room == "boss"
end

---@param heroes hero[]
local function reward_boss(heroes)
  -- An escort that has run is not to be seen standing by while the heroes choose their rewards.
  for _, foe in ipairs(game:foes()) do
    foe:remove()
  end
  game:say(RESTED)
  for _, ally in ipairs(game:allies()) do
    ally:heal(ally.max_hp)
  end
  for _, hero in ipairs(heroes) do
    hero:heal(hero.max_hp)
    for _, term in ipairs(terms.CHARACTERISTICS) do
      hero:recover(term.id)
    end
  end
  if game.progression then
    for _, hero in ipairs(heroes) do
      progression.level_up(hero)
    end
  end
end

rule "fights" {
  name = { en = "Fights", fr = "Combats" },
  text = { en = "Opens each fight, and pays for it afterwards.", fr = "Ouvre chaque combat, puis en distribue les gains." },
  hidden = true,
  on_fight_start = function()
    if not game:is_silent() then
      local rating, levels, even = game:rating()
      game:secretly("gm", function() game:say(RATINGS[rating], levels or 0, even or 0) end)
    end
    if game.encounter.hub then
      game.ground = {}
    end
    for _, hero in ipairs(party.heroes()) do
      refit(hero)
    end
    local opening = game.opening
    game.opening = "plain"
    if opening == "surprise" then
      set_surprise(game:foes(), true)
    elseif opening == "ambush" or game.encounter.ambush then
      spring_ambush()
    elseif opening == "alert" then
      game:lead("foes")
    end
  end,
  on_round = function(_, round)
    if round.number == 2 then
      set_surprise(game:foes(), false)
    end
  end,
  on_fight_end = function(_, fight)
    set_surprise(game:creatures(), false)
    if fight.outcome == "lost" then
      return
    end
    local heroes, won = party.heroes(), fight.outcome == "won"
    for _, hero in ipairs(heroes) do
      if won and hero.hp == 0 then
        hero:heal(game.rise_hp)
      end
      for _, term in ipairs(terms.CHARACTERISTICS) do
        hero:recover(term.id, game.recovery)
      end
    end
    if won then
      local boss = boss_fell()
      loot.pay(boss)
      -- The last boss ends the crawl, which leaves the party as the fight left it.
      if boss and not (game:in_crawl() and game.depth >= game.hub:get("depths")) then
        reward_boss(heroes)
      end
    end
  end,
}
