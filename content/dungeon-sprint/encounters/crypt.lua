encounter "crypt_gate" {
  name = { en = "The crypt gate", fr = "La grille de la crypte" },
  text = { en = "The count has not paid his servants in two centuries, and they are still at their post.",
    fr = "Le comte n’a pas payé ses gens depuis deux siècles, et ils sont toujours à leur poste." },
  foes = { { "skeleton", count = 3 } },
  steps = { { ask = { en = "A bony hand is held out.", fr = "Une main osseuse se tend." }, options = {
    { id = "pay", name = { en = "Pay 20 gold", fr = "Payer 20 or" }, needs = { gold = 20 }, add = { gold = -20 },
      say = { en = "They hand in their notice, and the key.", fr = "Ils rendent leur tablier, et la clé." }, go = "crypt_tomb" },
    { id = "fight", name = { en = "Fight", fr = "Combattre" } },
  } } },
  next = "crypt_tomb",
}

encounter "crypt_tomb" {
  name = { en = "The count’s tomb", fr = "Le tombeau du comte" },
  text = { en = "The lid slides back. “You are early,” says the count, “but I could eat.”",
    fr = "Le couvercle glisse. « Vous êtes en avance, dit le comte, mais j’ai un petit creux. »" },
  foes = { { "vampire", boss = true } },
  no_escape = true,
  triggers = {
    { round = 2, say = { en = "The countess drifts in through the wall.", fr = "La comtesse entre par le mur." }, spawn = "wraith" },
    { drops = "foes", below = "50%", when = function(_, foe) return foe:get("boss") end,
      say = { en = "He drains a goblet kept for such days.",
      fr = "Il vide une coupe gardée pour ces jours-là." },
      heal = 6 },
  },
}
