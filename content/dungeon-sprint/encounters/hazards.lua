-- Traps that leave a choice of risks.

local attempt = require "encounters.attempt"
local barter = require "encounters.barter"

local WHAT_NOW = { en = "What do you do?", fr = "Que faites-vous ?" }

encounter "drooling_chest" {
  name = { en = "The drooling chest", fr = "Le coffre qui bave" },
  text = { en = "A perfectly ordinary chest is trying not to wag. Something glitters behind its teeth.",
    fr = "Un coffre parfaitement ordinaire se retient de remuer la queue. Quelque chose brille derrière ses dents." },
  sign = { en = "Panting, and a smell of varnish.", fr = "Un halètement, et une odeur de vernis." },
  room = "trap",
  steps = { { ask = WHAT_NOW, options = {
    barter(2, { id = "feed", name = { en = "Feed it", fr = "Le nourrir" },
      text = { en = "2 consumables: a treasure.", fr = "2 consommables : un trésor." },
      say = { en = "It rolls over, and burps.", fr = "Il se roule sur le dos, et rote." },
        steps = { function() game:offer_treasure() end } }),
    attempt { id = "reach", name = { en = "Reach in", fr = "Y plonger la main" },
      text = { en = "Dexterity −8, for one: a treasure, or 6 HP.", fr = "Adresse −8, pour un seul : un trésor, ou 6 PV." },
      check = { characteristic = "dexterity", mod = -8, qualifier = "finesse", difficulty = "hard" },
      success = function() game:offer_treasure() end,
      failure = { say = { en = "{name} counts fingers.", fr = "{name} recompte ses doigts." }, hurt = 6 } },
    { id = "leave", name = { en = "Walk on", fr = "Passer son chemin" }, say = { en = "It whines.", fr = "Il gémit." } },
  } } },
}

encounter "rolling_cheese" {
  name = { en = "The rolling cheese", fr = "La meule qui roule" },
  text = { en = "The builders could not afford a boulder. It is two tons, well aged, and gaining.",
    fr = "Les bâtisseurs n’avaient pas de quoi payer un rocher. Ce fromage pèse deux tonnes, et gagne du terrain." },
  sign = { en = "A rumble, and a strong smell.", fr = "Un grondement, et une odeur forte." },
  room = "trap",
  steps = { { ask = WHAT_NOW, options = {
    { id = "run", name = { en = "Run", fr = "Courir" },
      text = { en = "Movement +3, for everyone, or 2 HP.", fr = "Mouvement +3, pour tous, ou 2 PV." },
      who = "party", check = { characteristic = "movement", mod = 3, qualifier = "speed" }, failure = { hurt = 2 } },
    attempt { id = "stop", name = { en = "Stop it", fr = "L’arrêter" },
      text = { en = "Strength −6, for one: lunch, or 7 HP.", fr = "Force −6, pour un seul : le déjeuner, ou 7 PV." },
      check = { characteristic = "strength", mod = -6, qualifier = "force", difficulty = "hard" },
      success = { say = { en = "Nutty, with a long finish.", fr = "Fruité, long en bouche." }, who = "party", heal = 3 },
      failure = { say = { en = "{name} is spread thin.", fr = "{name} finit en tartine." }, hurt = 7 } },
  } } },
}

encounter "frail_lift" {
  name = { en = "The frail lift", fr = "Le monte-charge" },
  text = { en = "The plate says “Four goblins at most”. The rope is saying it too.",
    fr = "La plaque indique « Quatre gobelins au plus ». La corde le dit aussi." },
  sign = { en = "A rope, complaining.", fr = "Une corde qui se plaint." },
  room = "trap",
  steps = { { ask = WHAT_NOW, options = {
    barter(1, { id = "lighten", name = { en = "Lighten the load", fr = "Lâcher du lest" },
      text = { en = "1 consumable.", fr = "1 consommable." } }),
    { id = "coins", name = { en = "Tip out the purse", fr = "Vider la bourse" }, text = { en = "20 gold.", fr = "20 or." },
      needs = { gold = 20 }, add = { gold = -20 } },
    { id = "ride", name = { en = "Think light thoughts", fr = "Penser léger" },
      text = { en = "1d4 HP for everyone.", fr = "1d4 PV pour chacun." },
      say = { en = "It is very quick.", fr = "C’est très rapide." }, who = "party", hurt = "1d4" },
  } }, { say = { en = "At the bottom lie the savings of earlier passengers.",
    fr = "En bas gisent les économies des passagers précédents." },
    run = function() game:treasure(10 * game.depth) end } },
}

encounter "rude_mirrors" {
  name = { en = "The rude mirrors", fr = "Les miroirs malpolis" },
  text = { en = "Your reflections have had a look at you, and have some remarks.",
    fr = "Vos reflets vous ont bien regardés, et ils ont des remarques." },
  sign = { en = "Sniggering that sounds like yours.", fr = "Des ricanements qui ressemblent aux vôtres." },
  room = "trap",
  steps = { { ask = WHAT_NOW, options = {
    { id = "retort", name = { en = "Answer back", fr = "Répliquer" },
      text = { en = "Mental, for everyone: +2 next fight, or 2 HP.", fr = "Mental, pour tous : +2 au prochain combat, ou 2 PV." },
      who = "party", check = { characteristic = "mental", qualifier = "wits" },
      success = { apply = "blessed" }, failure = { hurt = 2 } },
    { id = "smash", name = { en = "Smash them", fr = "Les briser" },
      text = { en = "Bad luck: a token for the GM.", fr = "Sept ans de malheur : un jeton pour le MJ." }, add = { misfortune = 1 } },
  } } },
}

local HANDFUL = {
  ask = { en = "Each handful is 25 gold, and 3 harder to get away with. If she is back, everyone loses 4 HP.",
    fr = "Chaque poignée vaut 25 or, et corse la suivante de 3. Si elle rentre, chacun perd 4 PV." },
  options = {
    { id = "grab", name = { en = "A handful", fr = "Une poignée" }, text = { en = "Movement, for one.", fr = "Mouvement, pour un seul." },
      run = function(scene)
        local check = { characteristic = "movement", mod = -3 * scene.handfuls, qualifier = "speed" }
        scene.caught = game:check(game:volunteer(check), check) == "failure"
        scene.handfuls = scene.handfuls + 1
      end,
      steps = {
        { needs = { caught = true }, say = { en = "She had only gone for milk.", fr = "Elle était juste allée chercher le pain." },
          who = "party", hurt = 4, leave = true },
        function() game:treasure(25) end,
      } },
    { id = "leave", name = { en = "Leave", fr = "Partir" }, leave = true },
  },
}

encounter "warm_nest" {
  name = { en = "The dragon’s nest", fr = "Le nid de la dragonne" },
  text = { en = "A heap of gold, still warm. Its owner has only popped out.",
    fr = "Un tas d’or encore tiède. Sa propriétaire n’est sortie qu’un instant." },
  sign = { en = "One coin, then another, then another.", fr = "Une pièce, puis une autre, puis une autre." },
  room = "trap", depths = { 2, 3 },
  fields = { handfuls = 0, caught = false },
  steps = { HANDFUL, HANDFUL, HANDFUL },
}
