archetype "barbarian" {
  name = { en = "Barbarian", fr = "Barbare" },
  text = { en = "Strength 15, Movement 11, Dexterity 7, Mental 3.", fr = "Force 15, Mouvement 11, Adresse 7, Mental 3." },
  strength = 15, movement = 11, dexterity = 7, mental = 3,
}

archetype "assassin" {
  name = { en = "Assassin", fr = "Assassin" },
  text = { en = "Strength 3, Movement 15, Dexterity 11, Mental 7.", fr = "Force 3, Mouvement 15, Adresse 11, Mental 7." },
  strength = 3, movement = 15, dexterity = 11, mental = 7,
}

archetype "archer" {
  name = { en = "Archer", fr = "Archer" },
  text = { en = "Strength 3, Movement 7, Dexterity 15, Mental 11.", fr = "Force 3, Mouvement 7, Adresse 15, Mental 11." },
  strength = 3, movement = 7, dexterity = 15, mental = 11,
}

archetype "mage" {
  name = { en = "Mage", fr = "Mage" },
  text = { en = "Strength 7, Movement 3, Dexterity 11, Mental 15.", fr = "Force 7, Mouvement 3, Adresse 11, Mental 15." },
  strength = 7, movement = 3, dexterity = 11, mental = 15,
}
