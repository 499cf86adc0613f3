armor "none" {
  name = { en = "No armour", fr = "Sans armure" },
  text = { en = "Nothing but beard.", fr = "Rien que la barbe." },
  aliases = { "aucune", "rien" },
  class = 0,
}

armor "leather" {
  name = { en = "Leather", fr = "Cuir" },
  text = { en = "1 less damage received, -1 on movement and melee.", fr = "1 dégât reçu en moins, -1 en mouvement et en mêlée." },
  class = 1,
}

armor "mail" {
  name = { en = "Mail", fr = "Cotte de mailles" },
  text = { en = "2 less damage received, -2 on movement and melee.", fr = "2 dégâts reçus en moins, -2 en mouvement et en mêlée." },
  aliases = { "mailles" },
  class = 2,
}

armor "plate" {
  name = { en = "Plate", fr = "Plaques" },
  text = { en = "3 less damage received, -3 on movement and melee.", fr = "3 dégâts reçus en moins, -3 en mouvement et en mêlée." },
  class = 3,
}
