capsule "berserk" {
  name = { en = "Berserk", fr = "Berserk" },
  text = {
    en = "For this fight, your attacks double and damage gives you no pain.",
    fr = "Pour ce combat, vos attaques doublent et les dégâts ne vous causent plus de douleur.",
  },
  says = { en = "{1} goes berserk!", fr = "{1} se déchaîne !" },
  target = "self",
  once = true,
  modifies = { hit_factor = 1, numb = 1 },
}
