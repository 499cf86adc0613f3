-- The numbers of the game, which a pack changes with patch.option.

local constant = require "lib.constant"

option "partial_from" {
  type = "integer", default = 7,
  name = { en = "partial from", fr = "seuil partiel" },
  text = { en = "The lowest total that works, at a cost.", fr = "Le plus petit total qui réussit, mais se paie." },
}

option "success_from" {
  type = "integer", default = 10,
  name = { en = "success from", fr = "seuil de réussite" },
  text = { en = "The lowest total that works cleanly.", fr = "Le plus petit total qui réussit sans frais." },
}

constant("nemesis_bonus", 1, {
  en = "Added to every roll against a dwarf’s nemesis.",
  fr = "Ajouté à tous les jets d’un nain contre sa némésis.",
})
constant("grudge_bonus", 1, { en = "Added to his damage against his grudge.", fr = "Ajouté à ses dégâts contre sa rancune." })
constant("shield_armor", 1, { en = "What a shield takes off damage received.", fr = "Ce qu’un bouclier retire aux dégâts reçus." })
constant("shield_penalty", 1, { en = "What a shield takes off attack rolls.", fr = "Ce qu’un bouclier retire aux jets d’attaque." })
constant("harm_die", 6, { en = "The die of an idea that harms.", fr = "Le dé d’une idée qui blesse." }, 2)
constant("idea_cost", 2, { en = "The HP that an idea costs on 7-9.", fr = "Les PV que coûte une idée sur 7-9." })
constant("past_penalty", 1, { en = "Taken from a roll to get past foes.", fr = "Retiré du jet pour contourner des ennemis." })
constant("beer_hp", 1, { en = "The HP that a beer gives back.", fr = "Les PV que rend une bière." })
constant("week_hp", 1, { en = "The HP that a week of rest gives back.", fr = "Les PV que rend une semaine de repos." })
constant("band_toughness", 18, {
  en = "The HP of a chance meeting for four, armour counted twice.",
  fr = "Les PV d’une rencontre fortuite pour quatre, armure comptée double.",
}, 1)
constant("largest_band", 5, {
  en = "The most foes in such a meeting.",
  fr = "Le plus grand nombre d’ennemis d’une telle rencontre.",
}, 1)
