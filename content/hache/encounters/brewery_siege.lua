encounter "brewery_siege" {
  name = { en = "The siege of the brewery", fr = "Le siège de la brasserie" },
  text = {
    en = "The elves have come to turn the brewery into a herb garden, and they have hired help. Not one step back!",
    fr = "Les elfes viennent changer la brasserie en jardin de tisanes, et ils ont embauché. Pas un pas en arrière !",
  },
  waves = {
    { { "halfling", count = 2 }, say = { en = "Halflings slip in by the cat flap.", fr = "Des semi-hommes se glissent par la chatière." } },
    { { "human", count = 2 }, "knight", say = { en = "Hired humans break down the door.", fr = "Des mercenaires enfoncent la porte." } },
    { "elf_lord", "elf", say = {
      en = "The elves come in last, holding their noses.",
      fr = "Les elfes entrent enfin, en se pinçant le nez." } },
  },
  moves = {
    { id = "barrels", name = {
      en = "Let the empty barrels roll",
      fr = "Faire rouler les tonneaux vides" }, check = { axe = true, mod = -1 },
      success = { who = "foes", hurt = 4, say = { en = "Skittles!", fr = "Un vrai jeu de quilles !" } },
      partial = { who = "foes", hurt = 2, say = {
        en = "One of them was full. A minute's silence.",
        fr = "L’un d’eux était plein. Une minute de silence." } },
      failure = { hurt = "d4", say = { en = "{name} was downhill.", fr = "{name} était en bas de la pente." } } },
  },
  triggers = {
    { falls = "elf_lord", say = { en = "His last words are about his hair.", fr = "Ses derniers mots sont pour sa coiffure." } },
  },
  reward = { add = { gold = 50 }, say = { en = "The brewer wipes your slate clean.", fr = "Le brasseur efface votre ardoise." } },
}
