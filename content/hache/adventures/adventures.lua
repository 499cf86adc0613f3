-- `play hache` draws one of these. Each is played with the scenes that name it as their `quest`, and those that name none.

encounter "great_keg" {
  like = "adventure",
  name = { en = "The Great Keg", fr = "Le Grand Fût" },
  text = {
    en = "Someone has made off with the clan's Great Keg, three days before the feast. The tracks lead under the mountain. "
      .. "The elders have weighed the matter with care, and their plan is this: axes.",
    fr = "On a volé le Grand Fût du clan, à trois jours du banquet. Les traces mènent sous la montagne. "
      .. "Les anciens ont longuement délibéré, et leur plan tient en un mot : haches.",
  },
  quest = "great_keg",
  road = { "gate", "skirmish", "parley", "obstacle", "ambush", "treasure", "skirmish", "alehouse", "guards", "lair", "tavern" },
}

encounter "kings_beard" {
  like = "adventure",
  name = { en = "The King's Beard", fr = "La Barbe du roi" },
  text = {
    en = "The king has been shaved in his sleep, and will not come out from under the bed. The thief left a smell of lavender, "
      .. "which leads to the elves' forest. Bring back the beard. Nobody must learn about the chin.",
    fr = "On a rasé le roi dans son sommeil, et il refuse de sortir de sous le lit. Le voleur a laissé une odeur de lavande, "
      .. "qui mène à la forêt des elfes. Rapportez la barbe. Personne ne doit savoir, pour le menton.",
  },
  quest = "kings_beard",
  road = { "gate", "skirmish", "obstacle", "parley", "ambush", "treasure", "guards", "alehouse", "skirmish", "lair", "tavern" },
}

encounter "last_recipe" {
  like = "adventure",
  name = { en = "Grandmother's Recipe", fr = "La Recette de mémé" },
  text = {
    en = "Grandmother has taken the recipe for the stout to her grave, in her apron pocket. Her grave is a barge, "
      .. "and it sailed on Tuesday for the Sunless Sea. Not one of you can swim.",
    fr = "Mémé a emporté la recette de la brune dans sa tombe, au fond de son tablier. Sa tombe est une barque, "
      .. "partie mardi pour la Mer sans soleil. Aucun de vous ne sait nager.",
  },
  quest = "last_recipe",
  road = { "gate", "skirmish", "parley", "obstacle", "skirmish", "treasure", "ambush", "alehouse", "guards", "lair", "tavern" },
}
