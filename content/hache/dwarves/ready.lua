-- The ready party.

dwarf "borrin" {
  name = "Borrin",
  nickname = { en = "Two-Logs", fr = "Deux-Bûches" },
  story = { en = "A woodcutter who ran out of forest.", fr = "Bûcheron, jusqu’à épuisement de la forêt." },
  axe = 2, armor = "leather", nemesis = "troll", grudge = "orc",
  perks = { "sharp", "whirling" },
  ready = true,
}

dwarf "helka" {
  name = "Helka",
  nickname = { en = "the Anvil", fr = "l’Enclume" },
  story = { en = "Has buried three husbands, one of them dead.", fr = "A enterré trois maris, dont un mort." },
  axe = 2, armor = "mail", nemesis = "dragon",
  perks = { "light", "slayer" },
  ready = true,
}

dwarf "torvi" {
  name = "Torvi",
  nickname = { en = "Red Braids", fr = "Tresses-Rouges" },
  story = { en = "The brewer's daughter. This is personal.", fr = "Fille du brasseur. C’est une affaire personnelle." },
  axe = 1, armor = "leather", nemesis = "goblin", grudge = "skeleton",
  perks = { "light", "enchanted" },
  carries = { "dagger" },
  ready = true,
}

dwarf "odo" {
  name = "Odo",
  nickname = { en = "the Talker", fr = "la Parlote" },
  story = {
    en = "Inherited a legendary axe, and would rather discuss it.",
    fr = "A hérité d’une hache légendaire, et préfère en parler.",
  },
  axe = -1, nemesis = "elf", grudge = "kobold",
  perks = { "famous", "sharp" },
  carries = { "crossbow" },
  ready = true,
}
