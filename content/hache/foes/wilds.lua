-- From the forest, and from the Sunless Sea.

foe "boar" {
  name = { en = "Boar", fr = "Sanglier" },
  text = { en = "Short, hairy and furious. One feels a kinship.", fr = "Trapu, poilu et furieux. On se sent un peu cousins." },
  type = "beast",
  hp = 7, armor = 1, damage = "d8",
}

foe "beast" {
  name = { en = "Beast", fr = "Bête" },
  text = { en = "Nobody has stayed long enough to see what kind.", fr = "Personne n’est resté assez longtemps pour voir laquelle." },
  hp = 13, damage = "d8+1",
}

foe "giant_crab" {
  name = { en = "Giant crab", fr = "Crabe géant" },
  text = { en = "Born in full plate. Lucky devil.", fr = "Né en armure complète. Le veinard." },
  type = "beast",
  hp = 3, armor = 3, damage = "d6+1",
}

foe "unicorn" {
  name = { en = "Unicorn", fr = "Licorne" },
  text = { en = "Pure of heart, and pointed at the front.", fr = "Le cœur pur, et le devant pointu." },
  type = "beast",
  hp = 16, damage = "d8", piercing = 2, wanders = false,
}

foe "elf_queen" {
  name = { en = "Elf queen", fr = "Reine des elfes" },
  text = { en = "Has never raised her voice, or anything else.", fr = "N’a jamais levé la voix, ni le petit doigt." },
  type = "elf",
  hp = 22, armor = 1, damage = "d8+2", piercing = 1, wanders = false,
}

foe "old_oak" {
  name = { en = "Old oak", fr = "Vieux chêne" },
  text = { en = "Knows what axes are for.", fr = "Il sait à quoi servent les haches." },
  type = "troll",
  hp = 28, armor = 3, damage = "d10+1", wanders = false,
}

foe "kraken" {
  name = { en = "Kraken", fr = "Kraken" },
  text = { en = "Eight arms, and not one round bought.", fr = "Huit bras, et jamais une tournée." },
  type = "beast",
  hp = 36, damage = "d8+2", wanders = false,
}
