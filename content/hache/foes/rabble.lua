foe "kobold" {
  name = { en = "Kobold", fr = "Kobold" },
  text = { en = "Small, scaly and never alone.", fr = "Petit, écailleux, et jamais seul." },
  hp = 3, armor = 1, damage = "d6",
}

foe "goblin" {
  name = { en = "Goblin", fr = "Gobelin" },
  text = { en = "Mostly teeth and bad ideas.", fr = "Surtout des dents et de mauvaises idées." },
  hp = 4, damage = "d6",
}

foe "goblin_shaman" {
  name = { en = "Goblin shaman", fr = "Chaman gobelin" },
  text = { en = "His curses get in through the chinks.", fr = "Ses malédictions passent par les jointures." },
  type = "goblin",
  hp = 7, damage = "d6", ignores_armor = true,
}

foe "orc" {
  name = { en = "Orc", fr = "Orc" },
  text = { en = "Has an axe too, and holds it wrong.", fr = "Il a une hache aussi, et il la tient mal." },
  hp = 6, armor = 1, damage = "d6+1",
}

foe "orc_chief" {
  name = { en = "Orc chief", fr = "Chef orc" },
  text = { en = "Elected by the last one standing.", fr = "Élu à l’unanimité des survivants." },
  type = "orc",
  hp = 14, armor = 1, damage = "b[2d8]",
}
