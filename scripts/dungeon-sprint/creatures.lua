-- Heroes and monsters: their fields, and what can be done to them.

local harm = require "harm"
local health = require "lib.health"
local inventory = require "inventory"
local rolls = require "rolls"
local spells = require "spells"
local strikes = require "strikes"
local templates = require "templates"
local terms = require "terms"

local FULL = {}
for _, term in ipairs(terms.CHARACTERISTICS) do
  FULL[term.id] = "full_" .. term.id
end

local HP = { en = "HP", fr = "PV" }
local LEVEL = { en = "level", fr = "niveau" }

---Adds what heroes and monsters have in common to a kind.
---@param declaration table
---@return table
local function creature(declaration)
  local fields, methods = declaration.fields, declaration.methods
  declaration.is = "creature"
  fields.armor = { "integer", "What it takes off each blow.", default = 0, name = { en = "armour", fr = "armure" } }
  fields.distance = { "integer", "For a foe, its steps from the party: 0 is melee.", default = 0, min = 0, max = terms.FARTHEST }
  fields.surprised = { "boolean", "Whether the next attack on it is critical." }
  fields.melee_bonus = { "integer", "Damage added to its melee attacks.", default = 0, hidden = true }
  for activity in pairs(terms.ACTIVITIES) do
    fields[activity .. "_bonus"] = { "integer", "Added to the goal of its " .. activity .. " rolls.", default = 0, hidden = true }
  end
  methods.hurt = {
    signature = "fun(self: Creature, amount: integer|string, source?: Creature, how?: boolean|table): integer",
    text = "Takes a number or dice of damage, which armour, barriers and luck can stop unless `how` is true, and returns the HP lost.",
    run = function(self, amount, source, how) return self:suffer(health.damage(self, amount, source), source, how) or 0 end,
  }
  methods.heal = {
    signature = "fun(self: Creature, amount: integer|string, source?: Creature): integer",
    text = "Regains a number or dice of HP, up to its maximum, and returns how many.",
    run = function(self, amount, source) return self:mend(health.healing(self, amount, source), source) or 0 end,
  }
  methods.suffer = {
    signature = "fun(self: Creature, amount: integer|string, source?: Creature, how?: boolean|table): integer",
    text = "This game's own word for `hurt`, which calls it.",
    run = harm.suffer,
  }
  methods.mend = {
    signature = "fun(self: Creature, amount: integer|string, source?: Creature): integer",
    text = "This game's own word for `heal`, which calls it.",
    run = harm.mend,
  }
  methods.try = {
    signature = "fun(self: Creature, characteristic: string, opponent?: Creature, mod?: integer, args?: table): boolean, boolean",
    text = "Rolls a check, and returns whether it succeeds and whether it is critical. `args`, of a typed roll, replaces `mod`.",
    run = function(self, characteristic, opponent, mod, args) return rolls.check(self, characteristic, opponent, args or { mod = mod }) end,
  }
  methods.unleash = {
    signature = "fun(self: Creature, spell: string, level: integer, target?: Creature, critical?: boolean)",
    text = "Makes a spell take effect, with no roll and no cost.",
    run = function(self, spell, level, target, critical)
      if not game:was_removed("spell", spell) then
        local known = game:definition("spell", spell)
          or error({ en = "there is no spell " .. spell, fr = "il n’y a pas de sort " .. spell }, 2)
        spells.unleash(self, known, level, target, critical)
      end
    end,
  }
  return declaration
end

---@param hero hero
---@param characteristic string
---@return integer
local function maximum(hero, characteristic)
  local base = hero:base(characteristic)
  return hero:get(FULL[characteristic] or ("full_" .. characteristic)) + hero:get(characteristic) - base
end

local hero_fields = {
  level = { "integer", "What the level gap is measured from.", default = 4, min = 0, name = LEVEL },
  max_hp = { "integer", "His HP when unhurt.", default = 10, min = 1 },
  hp = { "integer", "Hit points; he is down at 0.", min = 0, max = "max_hp", elastic = true, name = HP,
    default = function(hero) return hero.max_hp end },
  luck = { "integer", "His luck tokens.", default = 1, min = 0, name = { en = "luck", fr = "chance" } },
  archetype = { "id", "What ranks his characteristics when he joins.", of = "archetype" },
  kit = { "list", "The gear, qualifier, weapons and items that he joins with.", of = "thing", hidden = true },
  ready = { "boolean", "Whether he is part of the ready party.", hidden = true },
  weapon_slots = { "integer", "How many weapons he can carry.", default = 2, hidden = true },
  item_slots = { "integer", "How many consumables he can carry.", default = 1, hidden = true },
  spell_discount = { "integer", "What is taken off the cost of his spells.", default = 0, hidden = true },
  levels_gained = { "integer", "How many levels he has gained.", default = 0, min = 0, hidden = true },
  equipped = { "boolean", "Whether he has been given his kit.", hidden = true },
  favourite = { "entity", "The weapon that he last chose to wield.", hidden = true },
  had_respite = { "boolean", "Whether he has had this room's spell, rest or craft.", hidden = true },
  had_sure_defence = { "boolean", "Whether he has used a sure defence in this fight.", hidden = true },
}
for rank, term in ipairs(terms.CHARACTERISTICS) do
  local id = term.id
  hero_fields[id] = { "integer", "What is left in this pool, modifiers included.", default = terms.RANKS[rank], min = 0, name = term.name }
  hero_fields["full_" .. id] = {
    "integer", "That pool when full, without modifiers.", default = function(hero) return hero[id] end, min = 0, hidden = true,
  }
end

kind "hero" (creature {
  name = { en = "hero", fr = "héros" },
  text = { en = "A member of the party.", fr = "Un membre du groupe." },
  side = "party",
  template = templates.hero,
  fields = hero_fields,
  methods = {
    maximum = {
      signature = "fun(self: hero, characteristic: string): integer",
      text = "That pool when full, qualifier and armour included.",
      run = maximum,
    },
    recover = {
      signature = "fun(self: hero, characteristic: string, amount?: integer): integer",
      text = "Regains points, by default all, up to the maximum, and returns how many.",
      run = function(self, characteristic, amount)
        local left = self[characteristic]
        local missing = math.max(0, self:maximum(characteristic) - left)
        local regained = math.min(amount or missing, missing)
        if regained ~= 0 then
          self[characteristic] = left + regained
        end
        return regained
      end,
    },
    rank = {
      signature = "fun(self: hero, values: table)",
      text = "Sets the four characteristics from an archetype, or a table like one.",
      run = function(self, values)
        for _, term in ipairs(terms.CHARACTERISTICS) do
          self["full_" .. term.id] = values[term.id]
          self[term.id] = self:maximum(term.id)
        end
      end,
    },
    find = {
      signature = "fun(self: hero, id: string)",
      text = "Gets a weapon, gear or consumable, which is left on the ground if nobody has room for it.",
      run = function(self, id) inventory.find(inventory.lookup(id), self) end,
    },
  },
})

kind "monster" (creature {
  name = { en = "creature", fr = "créature" },
  text = { en = "A foe, or an ally that was summoned or hired.", fr = "Un ennemi, ou un allié invoqué ou engagé." },
  template = templates.monster,
  check = function(monster)
    for _, defence in ipairs(monster.foils) do
      if not terms.DEFENCES[defence] then
        return { en = "foils holds block, dodge or parry, not " .. defence, fr = "foils contient block, dodge ou parry, pas " .. defence }
      end
    end
  end,
  fields = {
    level = { "integer", "How dangerous it is.", default = 1, min = 0, name = LEVEL },
    hp = { "integer", "Hit points; 3 a level unless given.", min = 0, max = "max_hp", elastic = true, name = HP,
      default = function(monster) return monster.max_hp or math.max(1, 3 * monster.level) end },
    max_hp = { "integer", "Its HP when unhurt.", default = function(monster) return monster.hp end, min = 1 },
    damage = { "integer", "What its hits do; its level unless given.", default = function(monster) return monster.level end, min = 0,
      name = { en = "damage", fr = "dégâts" } },
    ranged = { "boolean", "Whether it attacks from any distance." },
    foils = { "list", "The defences, of block, dodge and parry, that take −6 against it.", of = "string" },
    actions = { "integer", "Its actions in a turn.", default = 1, min = 1, max = 10 },
    special = { "function", "A move that takes its turn in place of an attack.", signature = "fun(self: monster, target: Creature)" },
    recharge = { "integer", "The turns that it waits between two special moves.", default = 2, min = 0 },
    cooldown = { "integer", "The turns left before its special move.", default = 0, min = 0 },
    boss = { "boolean", "Whether it guards the end of a depth, and pays like a boss." },
    entrance = { "text", "For a boss: what the party sees in its lair.", hidden = true },
    depth = { "integer", "The first depth where the crawl uses it; a boss keeps to that one.", min = 1,
      default = function(monster) return math.max(1, math.min(3, math.floor(monster.level / 2))) end },
    tribe = { "string", "The rooms that it haunts: goblin, brigand, beast or undead. Without one, all of them." },
    has_stone = { "boolean", "Whether a stone summons it, which may then be found or sold.", default = true, hidden = true },
    wild = { "boolean", "Whether the crawl uses it at all.", default = true },
    drops = { "list", "The weapons, gear and consumables that it may leave, each one time in three.", of = "thing" },
  },
  methods = {
    strike = {
      signature = "fun(self: monster, target: Creature, args?: table): boolean",
      text = "Makes one attack, from any distance, and returns whether it hits.",
      run = function(self, target, args) return strikes.attack(self, target, nil, args) end,
    },
  },
})

hero "adventurer" { name = { en = "Adventurer", fr = "Aventurier" }, hidden = true }

patch.kind "game" {
  fields = {
    turn_actions = { "integer", "The actions that this turn has had in all, spent or not.", default = 1, hidden = true },
    wielded = { "boolean", "Whether a weapon was chosen in this turn.", hidden = true },
  },
}

---@param turn table
local function count_actions(_, turn)
  local actor = turn.creature
  if actor.kind ~= "hero" then
    turn.actions = turn.actions + actor.actions - 1
    if actor.cooldown > 0 then
      actor.cooldown = actor.cooldown - 1
    end
  elseif game.detailed and actor.movement > game.mastery_above then
    turn.actions = turn.actions + 1
  end
  if game.wielded or game.turn_actions ~= turn.actions then -- a field is cheaper to read than to write
    game.turn_actions, game.wielded = turn.actions, false
  end
end

rule "creatures" {
  name = { en = "Creatures", fr = "Créatures" },
  text = { en = "Equips heroes and counts each turn’s actions.", fr = "Équipe les héros et compte les actions de chaque tour." },
  hidden = true,
  on_spawn = function(_, spawn)
    local hero = spawn.creature
    if hero.kind == "hero" and not hero.equipped then
      inventory.equip(hero)
    end
  end,
  on_turn_start = { phase = "last", run = count_actions },
}
