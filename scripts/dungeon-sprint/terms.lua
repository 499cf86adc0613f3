-- The game's vocabulary, which rules, menus and sheets share.

local terms = {}

terms.RANKS = { 15, 11, 7, 3 }
-- For the packs that read them. The rules read `game.mastery_above` and `game.effort_cost`.
terms.MASTERY, terms.EFFORT = 15, 3
terms.FARTHEST = 2

terms.CHARACTERISTICS = {
  { id = "strength", name = { en = "Strength", fr = "Force" },
    text = { en = "Melee attacks and blocking.", fr = "Attaques de mêlée et blocage." } },
  { id = "movement", name = { en = "Movement", fr = "Mouvement" },
    text = { en = "Dodging, stealth and extra actions.", fr = "Esquive, furtivité et actions en plus." } },
  { id = "dexterity", name = { en = "Dexterity", fr = "Adresse" },
    text = { en = "Shooting, parrying and criticals.", fr = "Tir, parade et critiques." } },
  { id = "mental", name = { en = "Mental", fr = "Mental" }, text = { en = "Spells.", fr = "Les sorts." } },
}

terms.DIFFICULTIES = {
  { id = "comfort", name = { en = "Comfort", fr = "Confort" }, text = "15" },
  { id = "secondary", name = { en = "Secondary", fr = "Secondaire" }, text = "11" },
  { id = "hard", name = { en = "Hard", fr = "Difficile" }, text = "7" },
  { id = "handicap", name = { en = "Handicap", fr = "Handicap" }, text = "3" },
}

terms.GOALS = { comfort = 15, secondary = 11, hard = 7, handicap = 3 }

---What a roll can be for. Each has a field `ID_bonus` on creatures.
terms.ACTIVITIES = {
  attack = { en = "Attack", fr = "Attaque" },
  cast = { en = "Spell", fr = "Sort" },
  block = { en = "Block", fr = "Blocage" },
  dodge = { en = "Dodge", fr = "Esquive" },
  parry = { en = "Parry", fr = "Parade" },
  sneak = { en = "Stealth", fr = "Furtivité" },
  flee = { en = "Escape", fr = "Fuite" },
  react = { en = "Reflexes", fr = "Réflexes" },
  craft = { en = "Crafting", fr = "Fabrication" },
  check = { en = "Check", fr = "Jet" },
}

---The characteristic behind each defence.
terms.DEFENCES = { block = "strength", dodge = "movement", parry = "dexterity" }

terms.DISTANCES = {
  [0] = { en = "in melee", fr = "au contact" },
  { en = "1 step away", fr = "à 1 pas" },
  { en = "2 steps away", fr = "à 2 pas" },
}

---The name of each characteristic and difficulty, by id.
terms.NAMES = {}
for _, list in ipairs { terms.CHARACTERISTICS, terms.DIFFICULTIES } do
  for _, term in ipairs(list) do
    terms.NAMES[term.id] = term.name
  end
end

return terms
