-- The numbers of the game, which a pack changes with patch.option.

local constant = require "lib.constant"

constant("mastery_above", 15, {
  en = "A characteristic above this gives its bonus.",
  fr = "Une caractéristique au-dessus de ce seuil donne son bonus.",
})
constant("effort_cost", 3, {
  en = "What power, haste and aim cost, and what a rest gives back.",
  fr = "Ce que coûtent la puissance, la hâte et la visée, et ce que rend une pause.",
})
constant("deft_range", 2, {
  en = "What mastered Dexterity adds to the critical range.",
  fr = "Ce qu’une Adresse maîtrisée ajoute aux chances de critique.",
})
constant("mighty_damage", 1, {
  en = "What mastered Strength adds to melee damage.",
  fr = "Ce qu’une Force maîtrisée ajoute aux dégâts de mêlée.",
})
constant("free_spells_up_to", 4, {
  en = "The highest cost that mastered Mental makes free.",
  fr = "Le plus haut coût qu’un Mental maîtrisé rend gratuit.",
})
constant("qualifier_bonus", 3, {
  en = "What a qualifier adds to the goal of a roll.",
  fr = "Ce qu’un qualificatif ajoute au seuil d’un jet.",
})
constant("foiled_penalty", 6, {
  en = "What is taken off a defence that the attacker foils.",
  fr = "Ce que perd une défense que l’attaquant déjoue.",
})
constant("ally_goal", 11, {
  en = "The goal of every roll of a creature that is no hero.",
  fr = "Le seuil de tous les jets d’une créature qui n’est pas un héros.",
})
constant("comfort_goal", 15, {
  en = "Under the simplest rules, the goal of a comfortable roll.",
  fr = "En règles simplissimes, le seuil d’un jet de confort.",
})
constant("secondary_goal", 11, { en = "Likewise, of a secondary one.", fr = "De même, d’un jet secondaire." })
constant("hard_goal", 7, { en = "Likewise, of a hard one.", fr = "De même, d’un jet difficile." })
constant("handicap_goal", 3, { en = "Likewise, under a handicap.", fr = "De même, avec un handicap." })
constant("simplest_damage", 4, {
  en = "Under the simplest rules, what a hero’s hit does.",
  fr = "En règles simplissimes, les dégâts d’un héros.",
})
constant("simplest_critical", 8, { en = "Likewise, his critical hit.", fr = "De même, ceux de son critique." })
constant("fight_gold", 10, {
  en = "The gold for a won fight, before that of the depth.",
  fr = "L’or d’un combat gagné, avant celui de la profondeur.",
})
constant("depth_gold", 5, { en = "The gold that each depth adds to it.", fr = "L’or qu’y ajoute chaque profondeur." })
constant("boss_gold", 100, { en = "The gold for a boss.", fr = "L’or d’un boss." })
constant("drop_odds", 3, {
  en = "A fallen foe leaves each of its drops one time in this many.",
  fr = "Un ennemi vaincu laisse chacun de ses objets une fois sur ce nombre.",
}, 1)
constant("rise_hp", 1, {
  en = "The HP with which a fallen hero gets up after a win.",
  fr = "Les PV avec lesquels un héros à terre se relève après une victoire.",
})
constant("gentle_danger", 87, {
  en = "The foes’ strength on a gentle challenge, in percent.",
  fr = "La force des ennemis quand le défi est doux, en pourcentage.",
}, 1)
constant("hard_danger", 115, { en = "Likewise, on a hard one.", fr = "De même, quand il est rude." }, 1)
