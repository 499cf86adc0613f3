foe "elf" {
  name = { en = "Elf", fr = "Elfe" },
  text = { en = "Tall, clean and pleased about it.", fr = "Grand, propre, et content de l’être." },
  hp = 6, armor = 1, damage = "d8",
}

foe "elf_lord" {
  name = { en = "Elf lord", fr = "Seigneur elfe" },
  text = { en = "Has been sneering for nine hundred years.", fr = "Neuf cents ans de mépris sans une pause." },
  type = "elf",
  hp = 14, armor = 2, damage = "b[2d8]", piercing = 1,
}

foe "human" {
  name = { en = "Human", fr = "Humain" },
  text = { en = "A brigand with long legs and short plans.", fr = "Un brigand aux jambes longues et aux idées courtes." },
  hp = 5, armor = 1, damage = "d6+1",
}

foe "knight" {
  name = { en = "Robber knight", fr = "Chevalier brigand" },
  text = { en = "Comes in a tin.", fr = "Vendu en boîte." },
  type = "human",
  hp = 10, armor = 3, damage = "d8+1",
}

foe "halfling" {
  name = { en = "Halfling", fr = "Semi-homme" },
  text = { en = "Already has your lunch.", fr = "Il a déjà votre casse-croûte." },
  hp = 4, damage = "w[2d8]", piercing = 1,
}

foe "dwarf" {
  name = { en = "Dwarf", fr = "Nain" },
  text = { en = "From the wrong side of the family.", fr = "De la mauvaise branche de la famille." },
  hp = 10, armor = 1, damage = "d8", wanders = false,
}

foe "dwarf_hermit" {
  name = { en = "Old Gudrik", fr = "Vieux Gudrik" },
  text = {
    en = "Has kept this gate for ninety years. Nobody asked him to.",
    fr = "Garde cette grille depuis quatre-vingt-dix ans. Personne ne le lui a demandé.",
  },
  type = "dwarf",
  hp = 10, armor = 1, damage = "d8", wanders = false,
}

foe "dwarf_smith" {
  name = { en = "Aunt Brunna", fr = "Tante Brunna" },
  text = { en = "A smith, and everybody's aunt.", fr = "Forgeronne, et tante de tout le monde." },
  type = "dwarf",
  hp = 12, armor = 2, damage = "d10", wanders = false,
}
