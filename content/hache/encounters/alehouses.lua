-- Beer before the last fights. It is paid for, and whoever passes out sleeps through the next scene.

encounter "canteen" {
  name = { en = "The miners' canteen", fr = "La cantine des mineurs" },
  text = {
    en = "A kobold runs a bar in a dead end, and takes no sides. Drink to your wounds, then go onward: the worst is ahead.",
    fr = "Un kobold tient buvette au fond d’une impasse, en toute neutralité. Arrosez vos plaies, puis continuez : le pire reste à venir.",
  },
  quest = "great_keg", stretch = "alehouse",
  open = true,
  beer_price = 5,
  steps = { { add = { gold = 20 }, say = {
    en = "He buys your empties for 20 gold.", fr = "Il vous reprend les consignes pour 20 pièces d’or." } } },
}

encounter "still" {
  name = { en = "The hollow stump", fr = "La souche creuse" },
  text = {
    en = "A badger brews in here, behind the elves' backs. Drink to your wounds, then go onward: the worst is ahead.",
    fr = "Un blaireau brasse ici, dans le dos des elfes. Arrosez vos plaies, puis continuez : le pire reste à venir.",
  },
  quest = "kings_beard", stretch = "alehouse",
  open = true,
  beer_price = 5,
  steps = { { add = { gold = 20 }, say = { en = "He pays 20 gold for your silence.", fr = "Il achète votre silence 20 pièces d’or." } } },
}

encounter "bumboat" {
  name = { en = "The Dry Land", fr = "Au Plancher des vaches" },
  text = {
    en = "It is a pub on a raft, and the name is a lie. Drink to your wounds, then go onward: the worst is ahead.",
    fr = "C’est un bistrot sur un radeau, et l’enseigne ment. Arrosez vos plaies, puis continuez : le pire reste à venir.",
  },
  quest = "last_recipe", stretch = "alehouse",
  open = true,
  beer_price = 5,
  steps = { { add = { gold = 20 }, say = { en = "Grandmother left 20 gold on her tab.", fr = "Mémé a laissé 20 pièces d’or d’avoir." } } },
}
