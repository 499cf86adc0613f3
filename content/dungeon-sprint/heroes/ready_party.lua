hero "brakka" {
  name = "Brakka",
  text = { en = "Settles arguments with an axe.", fr = "Règle les différends à la hache." },
  archetype = "barbarian",
  kit = { "strong", "light_armor", "axe" },
  ready = true,
}

hero "sly" {
  name = "Sly",
  text = { en = "Was never here.", fr = "N’a jamais mis les pieds ici." },
  archetype = "assassin",
  kit = { "evasive", "cloak", "light_crossbow", "dagger" },
  ready = true,
}

hero "wren" {
  name = "Wren",
  text = { en = "Counts every arrow, and gets them all back.", fr = "Compte ses flèches, et les récupère toutes." },
  archetype = "archer",
  kit = { "deft", "backpack", "weapon:bow" },
  ready = true,
}

hero "orin" {
  name = "Orin",
  text = { en = "Has read about caves.", fr = "A beaucoup lu sur les grottes." },
  archetype = "mage",
  kit = { "inspiring", "wand", "shield" },
  ready = true,
}
