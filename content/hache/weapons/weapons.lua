weapon "axe" {
  name = { en = "Axe", fr = "Hache" },
  text = { en = "The answer. What was the question?", fr = "La réponse. Quelle était la question ?" },
  damage = "d8",
}

weapon "fists" {
  name = { en = "Fists", fr = "Mains nues" },
  text = { en = "Always at hand.", fr = "Toujours sous la main." },
  damage = "d4",
  aliases = { "poings" },
  at_hand = true,
}

weapon "dagger" {
  name = { en = "Dagger", fr = "Dague" },
  text = { en = "Good for sausage.", fr = "Parfaite pour le saucisson." },
  damage = "d6",
}

weapon "knife" {
  name = { en = "Knife", fr = "Poignard" },
  text = { en = "Lives in a boot, and smells like it.", fr = "Vit dans une botte, et ça se sent." },
  damage = "d6",
  aliases = { "couteau" },
}

weapon "short_sword" {
  name = { en = "Short sword", fr = "Épée courte" },
  text = { en = "Mind whom you call short.", fr = "Attention à qui vous traitez de courte." },
  damage = "d6",
}

weapon "bow" {
  name = { en = "Bow", fr = "Arc" },
  text = { en = "An elf's idea. Armour does not hinder it.", fr = "Une idée d’elfe. L’armure ne le gêne pas." },
  damage = "d6",
  ranged = true,
}

weapon "long_sword" {
  name = { en = "Long sword", fr = "Épée longue" },
  text = { en = "Drags on the floor.", fr = "Traîne par terre." },
  damage = "d8",
}

weapon "hammer" {
  name = { en = "Hammer", fr = "Marteau" },
  text = { en = "An axe that never finished school.", fr = "Une hache qui n’a pas fini ses études." },
  damage = "d8",
}

weapon "mace" {
  name = { en = "Mace", fr = "Masse" },
  text = { en = "There is no wrong side to hold it.", fr = "Pas de mauvais côté pour cogner." },
  damage = "d8",
}

weapon "spear" {
  name = { en = "Spear", fr = "Lance" },
  text = { en = "For reaching tall people.", fr = "Pour atteindre les grands." },
  damage = "d8",
}

weapon "crossbow" {
  name = { en = "Crossbow", fr = "Arbalète" },
  text = { en = "Proper machinery. Armour does not hinder it.", fr = "De la belle mécanique. L’armure ne la gêne pas." },
  damage = "d8",
  ranged = true,
}
