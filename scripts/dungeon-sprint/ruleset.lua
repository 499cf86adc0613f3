local inventory = require "inventory"
local party = require "party"
local score = require "score"
local status = require "status"

local NOT_FOR_GIVING = {
  en = "{1} cannot be given: anyone can cast any spell, and a ranking is set with /set.",
  fr = "{1} ne se donne pas : tout le monde peut lancer tous les sorts, et un classement se change avec /regler.",
}
local HEROES_ONLY = {
  en = "Only heroes carry things: change {1} with /set.",
  fr = "Seuls les héros portent des objets : modifiez {1} avec /regler.",
}
local INNATE = { en = "{1} is always available.", fr = "{1} : toujours disponible." }

local HELP = {
  en = [[
Only players roll: a d20 at or under a characteristic succeeds. A 1 is critical, and a 20 always fails.
  attack FOE [WEAPON]   Strength in melee, Dexterity to shoot; power=N adds N damage for 3N Strength
  block, dodge, parry   when attacked: Strength, Movement or Dexterity
  cast SPELL X [WHOM]   a Mental roll; level X costs X Mental
  aim                   3 Dexterity: the next roll is critical
  haste                 3 Movement: one more action
  rest                  give up the turn for 3 Movement or Mental
  advance FOE           bring a distant foe into melee
  use ITEM [WHOM]       a potion, a bomb, a scroll or a stone
  attack FOE luck       spend a luck token for a critical; the GM gains a token
Spending a characteristic lowers later rolls; each regains 3 after a fight.
Above 15: Strength adds 1 melee damage, Movement an action, Dexterity 2 to the critical range, and Mental makes small spells free.
Between fights, NAME: ACTION says who acts, as in "zoe: cast heal 3 bob".]],
  fr = [[
Seuls les joueurs lancent : un d20 inférieur ou égal à la caractéristique réussit. Le 1 est critique, le 20 échoue toujours.
  attaquer ENNEMI [ARME]    Force au contact, Adresse au tir ; puissance=N ajoute N dégâts pour 3N de Force
  bloquer, esquiver, parer  en défense : Force, Mouvement ou Adresse
  lancer SORT X [CIBLE]     un jet de Mental ; le niveau X coûte X
  viser                     3 d’Adresse : le prochain jet est critique
  hâte                      3 de Mouvement : une action de plus
  souffler                  passer le tour pour 3 de Mouvement ou de Mental
  avancer ENNEMI            venir au contact d’un ennemi éloigné
  utiliser OBJET [CIBLE]    une potion, une bombe, un parchemin ou une pierre
  attaquer ENNEMI chance    dépenser un jeton pour un critique ; le MJ en gagne un
Dépenser une caractéristique affaiblit les jets suivants ; chacune regagne 3 points après un combat.
Au-dessus de 15 : la Force ajoute 1 dégât de mêlée, le Mouvement une action, l’Adresse 2 chances de critique.
Le Mental, lui, rend les petits sorts gratuits.
Entre les combats, NOM: ACTION désigne qui agit, comme dans « zoe: lancer soin 3 bob ».]],
}

---@param creature Creature
---@param definition Definition
---@param found boolean
local function give(creature, definition, found)
  local kind_id = definition.kind
  if kind_id == "spell" or kind_id == "archetype" then
    game:refuse(NOT_FOR_GIVING, definition)
  elseif found and (creature.kind ~= "hero" or inventory.forbid(creature, definition)) then
    return inventory.find(definition)
  elseif creature.kind ~= "hero" then
    game:refuse(HEROES_ONLY, creature)
  elseif kind_id == "gear" or kind_id == "qualifier" or kind_id == "signature" then
    for _, former in ipairs(creature:owned(kind_id)) do
      former:remove()
    end
  end
  inventory.add(creature, definition)
  if kind_id == "gear" then
    inventory.settle(creature)
  end
end

ruleset "dungeon_sprint" {
  name = "Dungeon Sprint",
  text = {
    en = "A quick party crawl, rolling a d20 under your characteristics. By Tom Bricaud.",
    fr = "Une expédition rapide en groupe, au d20 sous vos caractéristiques. De Tom Bricaud.",
  },
  help = HELP,
  questions = {
    defence = { name = { en = "defence", fr = "défense" }, routine = true },
    mastery = { name = { en = "mastery", fr = "maîtrise" }, routine = true },
    luck = { name = { en = "luck", fr = "chance" } },
    target = { name = { en = "target", fr = "cible" } },
    approach = { name = { en = "approach", fr = "approche" } },
    volunteer = { name = { en = "volunteer", fr = "volontaire" } },
    way = { name = { en = "way", fr = "chemin" } },
    leave = { name = { en = "leave", fr = "laisser" } },
    expertise = { name = "expertise" },
    signature = { name = "signature" },
  },
  purposes = {
    attack = "The d20 of an attack.",
    cast = "The d20 of a spell.",
    block = "The d20 to block.",
    dodge = "The d20 to dodge.",
    parry = "The d20 to parry.",
    sneak = "The d20 to come in unseen.",
    flee = "The d20 to run away.",
    react = "The d20 against an ambush.",
    craft = "The d20 to make something.",
    check = "Any other d20, such as a scene's check.",
    damage = "An item's damage, and dice given to `hurt`.",
    healing = "An item's healing, and dice given to `heal`.",
    amount = "Dice in the `add` of a scene.",
  },
  encounter = "crawl",
  party = party.ready,
  hurt = function(creature, amount)
    -- A scene's trap is a blow like any other; the GM's own word goes past armour and luck.
    local scene = game.encounter
    creature:hurt(amount, nil, not scene.steps or scene.open or game.fighting)
  end,
  heal = function(creature, amount) creature:heal(amount) end,
  give = give,
  take = function(creature, thing)
    if thing:get("innate") then
      game:refuse(INNATE, thing)
    end
    local kind_id = thing.kind
    thing:remove()
    if creature.kind == "hero" and (kind_id == "weapon" or kind_id == "gear") then
      inventory.settle(creature)
    end
  end,
  headline = status.headline,
  status = status.of,
  sheet = status.sheet,
  score = score,
  points = require "lib.points",
  rulings = { "mod", "difficulty" },
  bot = "tactician",
  machine = "machine",
}
