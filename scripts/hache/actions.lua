-- The verbs of a fight, and putting armour on and off.

local aims = require "aims"
local fighting = require "fighting"
local kit = require "kit"
local moves = require "moves"

local WHOM = { en = "Against whom?", fr = "Contre qui ?" }
local WITH_WHAT = { en = "With what?", fr = "Avec quoi ?" }
local FLIGHT = { en = "flight", fr = "fuite", purpose = "flee" }
local FLEES = { en = "{1} calls it a change of plan, and everyone runs.", fr = "{1} parle de repli stratégique, et tout le monde détale." }
local DESERTS = { en = "{1} runs off alone.", fr = "{1} détale sans attendre personne." }
local CORNERED = { en = "{1} finds no way out.", fr = "{1} ne trouve pas la sortie." }
local WITH_WEAPON = { en = "{1} ({2}), {3}", fr = "{1} ({2}), {3}" }
local PARRY = { en = "Dodge, for +{2} to friends' attacks. {1}", fr = "Esquiver, et +{2} aux attaques des amis. {1}" }
local RUN = { en = "Get everyone out. {1}", fr = "Faire filer tout le monde. {1}" }
local NO_ARMOR = { en = "{1} has no armour.", fr = "{1} n’a pas d’armure." }
local ALREADY_ON = { en = "{1} already has that armour on.", fr = "{1} porte déjà son armure." }
local ALREADY_OFF = { en = "{1} has no armour on.", fr = "{1} ne porte pas son armure." }
local PUTS_ON = { en = "{1} buckles up, with much clanking.", fr = "{1} se harnache à grand bruit." }
local TAKES_OFF = { en = "{1} shrugs off the armour. The smell is historic.", fr = "{1} tombe l’armure. L’odeur est historique." }

---@param dwarf dwarf
---@return Creature[]
local function enemies(dwarf)
  return dwarf:enemies()
end

---@param dwarf dwarf
---@return Text?
local function why_no_attack(dwarf)
  return dwarf:why_no_attack()
end

---The odds of an attack, against the first foe if none is named.
---@param dwarf dwarf
---@param foe? foe
---@param weapon Definition
---@return Text
local function attack_line(dwarf, foe, weapon)
  local odds = dwarf:attack_odds(foe or dwarf:opponent(), weapon)
  return game:text(WITH_WEAPON, weapon, kit.damage(dwarf, weapon), odds)
end

---@param dwarf dwarf
---@param foe? foe
---@return Text
local function defence_line(dwarf, foe)
  return moves.odds(fighting.defence_bonus(dwarf, foe or dwarf:opponent()))
end

---@param dwarf dwarf
---@return Definition[]
local function other_weapons(dwarf)
  local weapons = dwarf:weapons()
  if not dwarf.disarmed then
    table.remove(weapons, 1)
  end
  return weapons
end

---@param dwarf dwarf
---@param args { foe: foe, weapon?: Definition }
local function attack(dwarf, args)
  dwarf:attack({ args.foe }, args.weapon)
end

action "attack" {
  name = { en = "Attack", fr = "Attaquer" },
  aliases = { "hit", "frapper", "attaque" },
  text = { en = "Hit a foe, with your main weapon or another.", fr = "Frapper un ennemi, de son arme principale ou d’une autre." },
  during = "fight",
  forbid = why_no_attack,
  describe = function(dwarf) return attack_line(dwarf, nil, dwarf:weapons()[1]) end,
  params = {
    foe = { "choice", WHOM, choices = enemies, describe = function(dwarf, foe) return dwarf:attack_odds(foe) end },
    weapon = { "choice", WITH_WHAT, name = { en = "weapon", fr = "arme" }, optional = true,
      choices = kit.choices, describe = function(dwarf, weapon, args) return attack_line(dwarf, args.foe, weapon) end },
  },
  run = attack,
}

-- `attack` takes a weapon but never asks for one, so this is how the menu offers the others.
action "other_weapon" {
  name = { en = "Other weapon", fr = "Autre arme" },
  text = { en = "Attack with something else: Axe counts against you.", fr = "Attaquer avec autre chose : la Hache devient un malus." },
  during = "fight",
  listed = function(dwarf) return #dwarf:owned("weapon") > 1 end,
  forbid = why_no_attack,
  params = {
    weapon = { "choice", WITH_WHAT, choices = other_weapons,
      describe = function(dwarf, weapon) return attack_line(dwarf, nil, weapon) end },
    foe = { "choice", WHOM, choices = enemies, describe = function(dwarf, foe, args) return dwarf:attack_odds(foe, args.weapon) end },
  },
  run = attack,
}

action "defend" {
  name = { en = "Defend", fr = "Défendre" },
  aliases = { "dodge", "esquiver" },
  text = {
    en = "Dodge a foe: no damage on 10+, half on 7-9, all of it otherwise. On 7+ it is wide open, and you are poised.",
    fr = "Esquiver un ennemi : aucun dégât sur 10+, la moitié sur 7-9, tout sinon. Sur 7+, le voilà à découvert, et vous bien campé.",
  },
  during = "fight",
  forbid = moves.why_not,
  describe = function(dwarf)
    local opening = game:definition("effect", "wide_open")
    return opening and game:text(PARRY, defence_line(dwarf), opening.bonus)
  end,
  params = { foe = { "choice", WHOM, choices = enemies, describe = defence_line } },
  run = function(dwarf, args)
    if fighting.defend(dwarf, args.foe) ~= "failure" and not args.foe.down then
      aims.afflict(args.foe, "effect:wide_open", dwarf)
      aims.afflict(dwarf, "effect:poised")
    end
  end,
}

action "flee" {
  name = { en = "Flee", fr = "Fuir" },
  text = { en = "Defend, and on 7+ take the party out of the fight.", fr = "Se défendre et, sur 7+, tirer le groupe du combat." },
  during = "fight",
  forbid = moves.why_not,
  describe = function(dwarf) return game:text(RUN, defence_line(dwarf)) end,
  params = { foe = { "choice", WHOM, choices = enemies, describe = defence_line, optional = true } },
  run = function(dwarf, args)
    if fighting.defend(dwarf, args.foe or dwarf:opponent(), FLIGHT) == "failure" then
      game:say(CORNERED, dwarf)
    elseif dwarf.side == "foes" then
      game:say(DESERTS, dwarf)
      dwarf:remove()
    elseif #game:party() > 0 then
      game:say(FLEES, dwarf)
      game:end_fight("fled")
    end
  end,
}

---Changing clothes is offered to people, where it can matter: a bot would only dither.
---@param dwarf dwarf
---@return boolean
local function worth_listing(dwarf)
  local scene = game.encounter
  return game:is_manual(dwarf) and not (dwarf.wearing and (game.fighting or scene.tavern or scene.beer_price or scene.route))
end

---@param dwarf dwarf
---@return Text?
local function why_no_change(dwarf)
  return moves.why_not(dwarf) or game:definition("armor", dwarf.armor).class == 0 and game:text(NO_ARMOR, dwarf) or nil
end

action "wear" {
  name = { en = "Wear armour", fr = "Mettre l’armure" },
  aliases = { "porter", "mettre", "enfiler" },
  text = { en = "Safer, and slower.", fr = "Plus sûr, mais plus lourd." },
  listed = worth_listing,
  forbid = function(dwarf) return why_no_change(dwarf) or dwarf.wearing and game:text(ALREADY_ON, dwarf) or nil end,
  run = function(dwarf)
    dwarf.wearing = true
    game:say(PUTS_ON, dwarf)
  end,
}

action "take_off" {
  name = { en = "Take off armour", fr = "Ôter l’armure" },
  aliases = { "ôter", "enlever", "retirer" },
  text = { en = "Nimbler, and softer.", fr = "Plus leste, mais plus tendre." },
  listed = worth_listing,
  forbid = function(dwarf) return why_no_change(dwarf) or not dwarf.wearing and game:text(ALREADY_OFF, dwarf) or nil end,
  run = function(dwarf)
    dwarf.wearing = false
    game:say(TAKES_OFF, dwarf)
  end,
}

action "strike" {
  name = { en = "Foe strikes", fr = "L’ennemi frappe" },
  text = {
    en = "For the GM: a foe deals its damage to a dwarf, less his armour.",
    fr = "Pour le MJ : un ennemi inflige ses dégâts à un nain, armure déduite.",
  },
  by = "gm",
  listed = false,
  params = {
    foe = { "choice", { en = "Who strikes?", fr = "Qui frappe ?" }, choices = function() return game:foes() end },
    dwarf = { "choice", { en = "Which dwarf?", fr = "Quel nain ?" }, choices = function() return game:party() end },
  },
  run = function(_, args) args.foe:strike(args.dwarf) end,
}
