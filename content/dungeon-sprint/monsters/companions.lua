monster "mercenary" {
  name = { en = "Mercenary", fr = "Mercenaire" },
  text = { en = "Fights for whoever paid last.", fr = "Se bat pour qui a payé en dernier." },
  level = 4, wild = false,
}

monster "wisp" {
  name = { en = "Wisp", fr = "Feu follet" },
  text = { en = "A familiar that spits sparks at any distance.", fr = "Un familier qui crache des étincelles à toute distance." },
  level = 2, hp = 4, ranged = true, wild = false,
}

monster "golem" {
  name = { en = "Clay golem", fr = "Golem d’argile" },
  text = { en = "A summoned wall that hits back.", fr = "Un mur invoqué, qui rend les coups." },
  level = 3, armor = 1, wild = false,
}
