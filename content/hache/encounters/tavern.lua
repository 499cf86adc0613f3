local SONG = {
  en = "Oh, the elf has a harp and the elf has a bow,\nAnd he rinses his ringlets in dew;\n"
    .. "But the dwarf has an axe, and a barrel below,\nAnd by morning he'll get through the two!\nHEY! AXE! NOT AXE! HEY!",
  fr = "L’elfe a sa harpe et ses bouclettes,\nEt boit la rosée du matin ;\n"
    .. "Le nain, sa hache et sa feuillette,\nEt n’en laisse rien pour demain !\nHÉ ! HACHE ! PAS HACHE ! HÉ !",
}

encounter "tavern" {
  name = { en = "The Split Anvil", fr = "À l’Enclume fendue" },
  text = {
    en = "The tavern is packed to the rafters. Drink to your wounds, sing of your deeds, and go onward when you have had enough.",
    fr = "La taverne est pleine jusqu’aux poutres. Arrosez vos plaies, chantez vos exploits, et continuez quand vous aurez votre compte.",
  },
  stretch = "tavern",
  open = true,
  tavern = true,
  moves = {
    { id = "sing", name = { en = "Climb on the table and sing", fr = "Monter sur la table et chanter" }, check = {},
      success = { say = SONG, steps = { { add = { gold = 20 }, say = {
        en = "The room roars it back, and coins rain on {name}.",
        fr = "Toute la salle reprend en chœur, et les pièces pleuvent sur {name}." } } } },
      partial = { say = SONG, steps = { { add = { gold = -10 }, say = {
        en = "A triumph. The table will have to be paid for.",
        fr = "Un triomphe. Il faudra rembourser la table." } } } },
      failure = { say = SONG, steps = { {
        en = "At least, those are the words. What {name} sang has turned the milk.",
        fr = "Du moins, ce sont les paroles. Ce qu’a chanté {name} a fait tourner le lait." } } } },
  },
  reward = function()
    game:narrate({
      en = "Gold brought home: {1}. By next winter, the story will have twice the monsters.",
      fr = "Or rapporté : {1}. D’ici l’hiver, l’histoire comptera deux fois plus de monstres.",
    }, game.gold)
  end,
}
