-- The kinds of what heroes carry, know and are.

local templates = require "templates"

local PRICE = { en = "price", fr = "prix" }
local DAMAGE = { en = "damage", fr = "dégâts" }

---@param default string
---@return table
local function target_field(default)
  return {
    "string", "Whom it is for: a foe, a friend (by default oneself), the nearest foe, all foes, or oneself.",
    values = { "foe", "friend", "nearest", "foes", "self" }, default = default,
  }
end

---HP never pass their maximum, so a bonus to them alone would silently do nothing.
---@param thing Definition
---@return string?
local function check_health_bonus(thing)
  local modifies = thing.modifies
  return modifies and (modifies.hp or 0) > 0 and not modifies.max_hp and "for more HP, modify max_hp in place of hp" or nil
end

kind "weapon" {
  name = { en = "weapon", fr = "arme" },
  text = { en = "Something held. It counts only while in hand.", fr = "Ce que l’on tient. Une arme ne compte qu’en main." },
  listens = "attached",
  needs = "detailed",
  template = templates.weapon,
  fields = {
    damage = { "integer", "What a hit does; 0 if it is not for attacking.", default = 0, min = 0, name = DAMAGE },
    critical = { "integer", "What a critical hit does; twice the damage unless given.", min = 0,
      default = function(weapon) return 2 * weapon.damage end, name = { en = "critical", fr = "critique" } },
    -- Worked out from the id, so that claws made `like` bare hands are a weapon like any other.
    innate = { "boolean", "Whether every hero has it, outside his limit of weapons.",
      default = function(weapon) return weapon.id == "unarmed" end },
    hands = { "integer", "How many hands it takes.", min = 0, max = 2,
      default = function(weapon) return weapon.innate and 0 or 1 end, name = { en = "hands", fr = "mains" } },
    ranged = { "boolean", "Whether it shoots, with Dexterity and at any distance." },
    reloads = { "boolean", "Whether it must be reloaded after each shot." },
    loaded = { "boolean", "Whether it is ready to shoot.", default = true, hidden = true },
    family = { "string", "The expertise that covers it, such as blades, blunt, bow or crossbow." },
    lasts = { "string", "It stays in hand when a fight ends.", default = "always", hidden = true },
    price = { "integer", "What it costs in a shop; 0 keeps it out of shops and finds.", min = 0, name = PRICE,
      default = function(weapon) return weapon.innate and 0 or math.max(20, 4 * weapon.damage + 2 * weapon.critical) end },
  },
}

kind "gear" {
  name = { en = "gear", fr = "équipement" },
  text = { en = "Something worn; a hero has one.", fr = "Ce que l’on porte sur soi ; un seul par héros." },
  needs = "gear",
  template = templates.gear,
  check = check_health_bonus,
  fields = { price = { "integer", "What it costs in a shop; 0 keeps it out of shops and finds.", default = 40, min = 0, name = PRICE } },
}

kind "qualifier" {
  name = { en = "qualifier", fr = "qualificatif" },
  text = { en = "A hero’s trait: +3 to a roll where it applies.", fr = "Le trait d’un héros : +3 aux jets où il s’applique." },
  needs = "qualifiers",
  template = templates.qualifier,
  check = check_health_bonus,
  fields = {
    crafts = { "boolean", "Whether it lets a hero craft." },
    suits = { "list", "The kinds of situation where scenes give it +3, such as force, speed, finesse, wits or charm.", of = "string" },
  },
}

local UNOWNED = {
  en = "{1} never runs, since nobody owns one of this kind. Move it to an effect or a qualifier, or to a rule, which hears everything.",
  fr = "{1} ne s’exécute jamais : nul ne possède ce type de chose. Mettez-le dans un effect, un qualifier ou une rule, qui entend tout.",
}

---The `warn` of a kind that is read, and never given to anyone.
---@param named boolean
---@param handlers string[]
---@return Text?
local function deaf(_, named, handlers)
  return handlers[1] and not named and game:text(UNOWNED, handlers[1]) or nil
end

kind "spell" {
  name = { en = "spell", fr = "sort" },
  text = {
    en = "Magic that anyone can cast, at a level X that costs X Mental.",
    fr = "Magie ouverte à tous : le niveau X coûte X en Mental.",
  },
  template = templates.spell,
  warn = deaf,
  fields = {
    target = target_field("foe"),
    damage = { "number", "Damage to each target, for each level.", default = 0, min = 0, name = DAMAGE },
    critical = { "number", "The same on a critical; twice the damage unless given.", min = 0,
      default = function(spell) return 2 * spell.damage end },
    heals = { "number", "HP given to each target, for each level.", default = 0, min = 0 },
    cast = { "function", "What else it does.", signature = "fun(self: spell, casting: casting)" },
    worth = { "function", "A hint for bots: what its `cast` is worth, in HP. Without it they try the spell out.", hidden = true,
      signature = "fun(self: spell, level: integer, target: Creature): number" },
  },
}

kind "consumable" {
  name = { en = "consumable", fr = "consommable" },
  text = { en = "Something to use once, or a summoning stone.", fr = "Un objet à usage unique, ou une pierre d’invocation." },
  needs = "consumables",
  template = templates.consumable,
  fields = {
    target = target_field("friend"),
    damage = { "dice", "Damage to each target.", name = DAMAGE },
    heals = { "dice", "HP given to each target." },
    spell = { "id", "A spell that it casts, with no roll and no cost.", of = "spell" },
    level = { "integer", "The level of that spell.", default = 4, min = 1, hidden = true },
    use = { "function", "What else it does.", signature = "fun(self: consumable, user: hero, target: Creature)" },
    summons = { "id", "The creature that it summons, again and again until that dies.", of = "monster" },
    summoned = { "entity", "That creature, while it is out.", hidden = true },
    wounds = { "integer", "The HP that it lacked when it was dismissed.", default = 0, min = 0, hidden = true },
    price = { "integer", "What it costs in a shop; 0 keeps it out of shops.", default = 20, min = 0, name = PRICE },
    frequency = { "integer", "How often it is found, against the others; 0 for never.", default = 4, min = 0 },
  },
}

kind "expertise" {
  name = { en = "expertise", fr = "expertise" },
  text = {
    en = "Mastery of one kind of action: a sure success, or twice the critical range.",
    fr = "La maîtrise d’un type d’action : réussite assurée, ou chances de critique doublées.",
  },
  needs = "progression",
  template = templates.expertise,
  fields = {
    covers = { "list", "The activities, spells, weapons and weapon families that it helps, besides its own id.", of = "string" },
  },
}

kind "signature" {
  name = { en = "signature", fr = "signature" },
  text = { en = "A feat that nobody else can do, once a fight.", fr = "Un exploit dont nul autre n’est capable, une fois par combat." },
  needs = "progression",
  template = templates.signature,
  fields = {
    target = target_field("self"),
    use = { "function", "What it does.", signature = "fun(self: signature, user: hero, target: Creature)", required = true },
    forbid = { "function", "Why it cannot be used now, if it cannot.", signature = "fun(self: signature, user: hero): Text?" },
    learn = { "function", "Called when it is chosen; returning false turns it down.",
      signature = "fun(self: signature, hero: hero): boolean?" },
    narrated = { "boolean", "Whether it needs a human GM; any number of heroes can then have one." },
    used = { "boolean", "Whether it has been used in this fight.", hidden = true },
  },
}

kind "archetype" {
  name = { en = "archetype", fr = "archétype" },
  text = { en = "A ready ranking of the four characteristics.", fr = "Un classement tout prêt des quatre caractéristiques." },
  template = templates.archetype,
  warn = deaf,
  fields = {
    strength = { "integer", "Its Strength.", required = true, min = 0 },
    movement = { "integer", "Its Movement.", required = true, min = 0 },
    dexterity = { "integer", "Its Dexterity.", required = true, min = 0 },
    mental = { "integer", "Its Mental.", required = true, min = 0 },
  },
}
