expertise "block" {
  name = { en = "Block", fr = "Blocage" },
  text = { en = "One sure block a fight.", fr = "Un blocage assuré par combat." },
  covers = { "block" },
}

expertise "dodge" {
  name = { en = "Dodge", fr = "Esquive" },
  text = { en = "One sure dodge a fight.", fr = "Une esquive assurée par combat." },
  covers = { "dodge" },
}

expertise "blades" {
  name = { en = "Blades", fr = "Armes blanches" },
  text = { en = "Swords, daggers and axes.", fr = "Glaives, dagues et haches." },
  covers = { "blades" },
}

expertise "blunt" {
  name = { en = "Blunt weapons", fr = "Armes contondantes" },
  text = { en = "Clubs and the like.", fr = "Gourdins et compagnie." },
  covers = { "blunt" },
}

expertise "bow" {
  name = { en = "Archery", fr = "Tir à l’arc" },
  text = { en = "Bows.", fr = "Les arcs." },
  covers = { "bow" },
}

expertise "crossbow" {
  name = { en = "Crossbows", fr = "Tir à l’arbalète" },
  text = { en = "Crossbows, light or heavy.", fr = "Les arbalètes, légères ou non." },
  covers = { "crossbow" },
}

expertise "fire" {
  name = { en = "Fire", fr = "Feu" },
  text = { en = "The fire spell.", fr = "Le sort de feu." },
  covers = { "fire" },
}

expertise "heal" {
  name = { en = "Healing", fr = "Soin" },
  text = { en = "The healing spell.", fr = "Le sort de soin." },
  covers = { "heal" },
}

expertise "stealth" {
  name = { en = "Stealth", fr = "Discrétion" },
  text = { en = "Sneaking up on foes.", fr = "Se faufiler jusqu’à l’ennemi." },
  covers = { "sneak" },
}

expertise "engineering" {
  name = { en = "Engineering", fr = "Ingénierie" },
  text = { en = "Crafting.", fr = "La fabrication." },
  covers = { "craft" },
}
