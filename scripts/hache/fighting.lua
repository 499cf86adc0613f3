-- The attack, its consequences, and damage in both directions.

local health = require "lib.health"
local kit = require "kit"
local moves = require "moves"

local fighting = { WOUNDED = { en = "{1} loses {2} HP.", fr = "{1} perd {2} PV." } }

local ARMOR = { en = "armour", fr = "armure" }
local SHIELD = { en = "shield", fr = "bouclier" }
local PIERCING = { en = "piercing", fr = "perforant" }
local GRUDGE = { en = "grudge", fr = "rancune" }
local HALVED = { en = "half dodged", fr = "à moitié esquivé" }
local DAMAGE = { en = "damage", fr = "dégâts", purpose = "damage" }
local ATTACK = { en = "attack", fr = "attaque", purpose = "attack" }
local DEFENCE = { en = "defence", fr = "défense", purpose = "defence" }

local HITS = {
  { en = "{1} lays into {2}: {3} damage.", fr = "{1} rentre dans {2}, qui perd {3} PV." },
  { en = "Thwack! {1} lands one on {2}: {3} damage.", fr = "Vlan ! {1} en colle une à {2}, qui perd {3} PV." },
  { en = "{1} gives {2} the family greeting: {3} damage.", fr = "{1} salue {2} à la mode du clan, et lui ôte {3} PV." },
}
local GLANCES = { en = "{1} hits {2}, who barely notices.", fr = "{1} touche {2}, qui s’en aperçoit à peine." }
local MISSES = {
  { en = "{1} misses, and blames the light.", fr = "{1} rate son coup, et accuse l’éclairage." },
  { en = "{1} deals the air a terrible blow.", fr = "{1} porte un coup terrible à un courant d’air." },
  { en = "{1} misses by a beard's length.", fr = "{1} rate d’un poil de barbe." },
}
local REGAINS = { en = "{1} gets {2} HP back.", fr = "{1} regagne {2} PV." }
local SHRUGS = { en = "Clang! {1} does not lose a single HP.", fr = "Bong ! {1} ne perd pas le moindre PV." }
local DODGES = { en = "{1} ducks, and {2} hits nothing.", fr = "{1} se baisse, et {2} frappe dans le vide." }
local SUFFERS = { en = "{1}: {2}. {3}", fr = "{1} : {2}. {3}" }
local PICK_OWN = { en = "The blow lands, at a price. Which?", fr = "Le coup porte, mais il se paie. Comment ?" }
local PICK_FIRST = { en = "{1} missed. Pick a first consequence.", fr = "{1} a raté. Choisissez une première conséquence." }
local PICK_SECOND = { en = "And a second one for {1}?", fr = "Et une seconde pour {1} ?" }

local DAMAGE_PHASES = { "first", "normal", "armor", "last" }

event "blow" {
  text = "A dwarf has hit, and rolled his damage. The foe's armour comes off in the phase `armor`.",
  fields = {
    dwarf = { "entity", "Who struck." },
    foe = { "entity", "Who was hit: a foe, or a dwarf of the other side." },
    weapon = { "entity", "The weapon, if he owns it." },
    main = { "boolean", "Whether it is his main weapon." },
    amount = { "integer", "The damage. Less than 0 counts as 0." },
  },
  roles = { dwarf = "on_hits", foe = "on_hit", weapon = "on_lands" },
  phases = DAMAGE_PHASES,
  explain = { amount = { en = "Damage dealt", fr = "Dégâts infligés" } },
}

event "wound" {
  text = "A dwarf is about to take damage. His armour and shield come off in the phase `armor`.",
  fields = {
    dwarf = { "entity", "Who is hit." },
    foe = { "entity", "Who struck, if anyone: a foe, or a dwarf of the other side." },
    halved = { "boolean", "Whether he dodged half of it." },
    amount = { "integer", "The damage. Less than 0 counts as 0." },
  },
  roles = { dwarf = "on_wounded", foe = "on_wounds" },
  phases = DAMAGE_PHASES,
  explain = { amount = { en = "Damage received", fr = "Dégâts reçus" } },
}

rule "grudges" {
  name = { en = "Grudges", fr = "Rancunes" },
  text = { en = "+1 damage against the type of a dwarf's grudge.", fr = "+1 dégât contre le type d’ennemi visé par la rancune." },
  on_hits = function(_, blow)
    if blow.foe.type == blow.dwarf.grudge then
      blow:add("amount", game.grudge_bonus, GRUDGE)
    end
  end,
}

---How much of that much armour a creature's blow passes.
---@param striker? Creature
---@param armor integer
---@return integer
function fighting.pierced(striker, armor)
  if not striker or striker.kind ~= "foe" then
    return 0
  end
  ---@cast striker foe
  return striker.ignores_armor and armor or math.min(striker.piercing, armor)
end

---The dice of a creature's blow.
---@param striker dwarf|foe
---@return string
function fighting.damage_of(striker)
  if striker.kind == "dwarf" then
    ---@cast striker dwarf
    return kit.damage(striker, striker:weapons()[1])
  end
  ---@cast striker foe
  return striker.damage
end

rule "protection" {
  name = { en = "Protection", fr = "Protection" },
  text = { en = "Armour and shields are taken from damage.", fr = "Armures et boucliers se soustraient des dégâts." },
  on_hit = {
    phase = "armor",
    run = function(_, blow)
      -- A dwarf's armour comes off the wound that follows.
      if blow.foe.kind ~= "dwarf" then
        moves.add(blow, "amount", -blow.foe.armor, ARMOR)
      end
    end,
  },
  on_wounded = {
    phase = "armor",
    run = function(_, wound)
      local dwarf, foe = wound.dwarf, wound.foe
      local armor, shield = dwarf:armor_worn(), dwarf.shield and game.shield_armor or 0
      if wound.halved then
        moves.add(wound, "amount", -math.ceil(wound.amount / 2), HALVED)
      end
      moves.add(wound, "amount", -armor, ARMOR)
      moves.add(wound, "amount", -shield, SHIELD)
      moves.add(wound, "amount", fighting.pierced(foe, armor + shield), PIERCING)
    end,
  },
}

---@param event table a blow or a wound
---@return integer
local function dealt(event)
  return event.cancelled and 0 or math.max(0, event.amount)
end

---Takes HP from a dwarf or a foe. Any armour has been counted by now.
---@param target dwarf|foe
---@param amount integer|string
---@param source? dwarf|foe
---@return integer lost
function fighting.hurt(target, amount, source)
  amount = health.damage(target, amount, source)
  if amount > 0 then
    amount = dealt(game:emit("damage", source, target, amount))
  end
  local lost = math.min(amount, target.hp)
  target.hp = target.hp - lost
  if source and source.kind == "dwarf" and target.kind ~= "dwarf" then
    game:say(amount > 0 and game:pick(HITS, "banter") or GLANCES, source, target, amount)
  else
    game:say(amount > 0 and fighting.WOUNDED or SHRUGS, target, amount)
  end
  health.wounded(target, lost, source)
  return lost
end

---@param target dwarf|foe
---@param amount integer|string
---@param source? dwarf|foe
---@param line? Text what is said of it
---@return integer regained
function fighting.heal(target, amount, source, line)
  local regained = health.healing(target, amount, source)
  if regained > 0 then
    target.hp = target.hp + regained
    game:say(line or REGAINS, target, regained)
    health.healed(target, regained, source)
  end
  return regained
end

---Adds `hurt` and `heal` to the methods of a kind.
---@param methods table
---@return table
function fighting.with_health(methods)
  methods.hurt = {
    signature = "fun(self: Creature, amount: integer|string, source?: Creature): integer",
    text = "Takes a number or dice of HP, which no armour stops, and returns those lost.",
    run = fighting.hurt,
  }
  methods.heal = {
    signature = "fun(self: Creature, amount: integer|string, source?: Creature, line?: Text): integer",
    text = "Gives back a number or dice of HP, up to the maximum, and returns how many. The log says `line`, with him and that number.",
    run = fighting.heal,
  }
  return methods
end

---@param dwarf dwarf
---@param amount integer|string
---@param foe? foe
---@param halved? boolean
function fighting.wound(dwarf, amount, foe, halved)
  if type(amount) ~= "number" then
    amount = health.damage(dwarf, amount, foe)
  end
  dwarf:hurt(dealt(game:emit("wound", dwarf, foe, halved or false, amount)), foe)
end

---@param striker dwarf|foe
---@param target dwarf|foe
---@param halved? boolean
function fighting.strike(striker, target, halved)
  local rolled = game:roll(fighting.damage_of(striker), striker, DAMAGE)
  if target.kind == "dwarf" then
    ---@cast target dwarf
    return target:take_damage(rolled, striker --[[@as foe]], halved)
  end
  local armor = target:armor_worn()
  target:hurt(math.max(0, (halved and math.floor(rolled / 2) or rolled) - armor + fighting.pierced(striker, armor)), striker)
end

---@param dwarf dwarf
---@param foe? foe
---@return integer
function fighting.defence_bonus(dwarf, foe)
  return moves.bonus(dwarf, { against = foe, fast = true })
end

---@param dwarf dwarf
---@param foe? foe
---@param label? Label
---@return Result
function fighting.defend(dwarf, foe, label)
  local result = moves.roll(dwarf, fighting.defence_bonus(dwarf, foe), label or DEFENCE)
  if foe and result == "success" then
    game:say(DODGES, dwarf, foe)
  elseif foe then
    foe:strike(dwarf, result == "partial")
  end
  return result
end

---@param dwarf dwarf
---@param consequence Definition
---@param foe? foe
function fighting.suffer(dwarf, consequence, foe)
  if consequence.strikes then
    return consequence.strikes(consequence, dwarf, foe or dwarf:opponent())
  end
  local earlier = dwarf:owns(consequence)
  if earlier then
    earlier:remove()
  end
  game:say(SUFFERS, dwarf, consequence, consequence.text or "")
  dwarf:give(consequence):attach(dwarf)
end

---@param who dwarf|"gm"
---@param prompt Text
---@param dwarf dwarf
---@param foe foe
---@param taken? Definition
---@return Definition?
local function pick_consequence(who, prompt, dwarf, foe, taken)
  local options = {}
  for _, consequence in ipairs(game:definitions("consequence")) do
    if consequence ~= taken and not consequence.hidden then
      options[#options + 1] = consequence
    end
  end
  if #options > 0 then
    return game:ask(who, game:text(prompt, dwarf), options, { topic = "consequence", about = foe })
  end
end

---The consequences of an attack. Those of the last one still count while the new ones strike, and end after that.
---@param dwarf dwarf
---@param foe foe
---@param result Result
local function pay(dwarf, foe, result)
  local picked = {}
  if result == "partial" and not dwarf:bears("effect:poised") then
    picked[1] = pick_consequence(dwarf, PICK_OWN, dwarf, foe)
  elseif result == "failure" then
    picked[1] = pick_consequence("gm", PICK_FIRST, dwarf, foe)
    picked[2] = pick_consequence("gm", PICK_SECOND, dwarf, foe, picked[1])
  end
  local ending = {}
  for _, suffered in ipairs(dwarf:attached("consequence")) do
    if suffered.ends_with_attack then
      ending[suffered.definition.id] = true
    end
  end
  -- What lasts comes first, so that a guard counts against a blow picked with it.
  for _, consequence in ipairs(picked) do
    if not consequence.strikes then
      ending[consequence.id] = nil
      dwarf:suffer(consequence.id, foe)
    end
  end
  for _, consequence in ipairs(picked) do
    if consequence.strikes then
      dwarf:suffer(consequence.id, foe)
    end
  end
  for _, suffered in ipairs(dwarf:attached("consequence")) do
    if ending[suffered.definition.id] then
      suffered:remove()
    end
  end
end

---@param dwarf dwarf
---@param weapon? Definition
---@return Definition
local function or_usual(dwarf, weapon)
  return weapon or kit.main_weapon(dwarf) or dwarf:weapons()[1]
end

---@param dwarf dwarf
---@param foe foe
---@param weapon? Definition
---@return integer
function fighting.attack_bonus(dwarf, foe, weapon)
  weapon = or_usual(dwarf, weapon)
  return moves.bonus(dwarf, { against = foe, weapon = weapon, attack = true, fast = not weapon.ranged })
end

---@param dwarf dwarf
---@param foe foe
---@param weapon Definition
function fighting.land(dwarf, foe, weapon)
  local rolled = game:roll(kit.damage(dwarf, weapon), dwarf, DAMAGE)
  local amount = dealt(game:emit("blow", dwarf, foe, dwarf:owns(weapon), weapon.id == dwarf.weapon, rolled))
  if foe.kind == "dwarf" then
    (foe --[[@as dwarf]]):take_damage(amount, dwarf --[[@as foe]])
  else
    foe:hurt(amount, dwarf)
  end
end

---@param dwarf dwarf
---@param foes foe[]
---@param weapon? Definition
---@return Result
function fighting.attack(dwarf, foes, weapon)
  weapon = or_usual(dwarf, weapon)
  local result = moves.roll(dwarf, fighting.attack_bonus(dwarf, foes[1], weapon), ATTACK)
  if result == "failure" then
    game:say(game:pick(MISSES, "banter"), dwarf)
  else
    for _, foe in ipairs(foes) do
      fighting.land(dwarf, foe, weapon)
    end
  end
  pay(dwarf, foes[1], result)
  return result
end

---@param dwarf dwarf
---@return Text?
function fighting.why_no_attack(dwarf)
  for _, suffered in ipairs(dwarf:attached("consequence")) do
    if suffered.bars_attack then
      return game:text(suffered.bars_attack, dwarf)
    end
  end
  return moves.why_not(dwarf)
end

local FOE_FALLS = {
  { en = "{1} will bother nobody again.", fr = "{1} n’embêtera plus personne." },
  { en = "{1} goes down. That's one for the song.", fr = "{1} s’écroule. Un couplet de plus pour la chanson." },
  { en = "{1} bites the dust.", fr = "{1} mord la poussière." },
}
local DWARF_FALLS = {
  en = "{1} falls, and goes to drink with the ancestors.",
  fr = "{1} s’effondre, et s’en va trinquer avec les ancêtres.",
}

rule "aftermath" {
  name = { en = "Aftermath", fr = "Après les coups" },
  text = { en = "At 0 HP one falls. Consequences end with the fight.", fr = "À 0 PV, on tombe. Les conséquences cessent avec le combat." },
  on_fall = {
    phase = "first",
    run = function(_, fall)
      game:say(fall.creature.kind == "dwarf" and DWARF_FALLS or game:pick(FOE_FALLS, "banter"), fall.creature)
    end,
  },
  on_fight_end = function()
    for _, dwarf in ipairs(game:creatures()) do
      for _, suffered in ipairs(dwarf:owned("consequence")) do
        suffered:remove()
      end
    end
  end,
}

return fighting
