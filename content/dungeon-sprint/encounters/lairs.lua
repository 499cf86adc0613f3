encounter "throne_room" {
  name = { en = "The throne room", fr = "La salle du trône" },
  text = { en = "A red carpet, made of several smaller ones.", fr = "Un tapis rouge, fait de plusieurs paillassons." },
  room = "boss", keeper = "goblin_king", depths = { 1 },
  triggers = { { falls = "goblin_king", leave = true,
    say = { en = "The court declares a republic, and runs.", fr = "La cour proclame la république, et détale." } } },
}

encounter "black_pond" {
  name = { en = "The black pond", fr = "La mare noire" },
  text = { en = "Still water, one island, and not a single fly.", fr = "Une eau morte, un îlot, et pas une seule mouche." },
  room = "boss", keeper = "mother_toad", depths = { 1 },
  triggers = { { falls = "mother_toad", leave = true,
    say = { en = "The rest of the pond remembers an appointment.", fr = "Le reste de la mare se souvient d’un rendez-vous." } } },
}

encounter "royal_larder" {
  name = { en = "The royal larder", fr = "Le garde-manger royal" },
  text = { en = "The door is bolted from the outside.", fr = "La porte est verrouillée de l’extérieur." },
  room = "boss", keeper = "great_pudding", depths = { 1 },
  triggers = { { falls = "great_pudding", leave = true,
    say = { en = "The goblins drop their weapons, and fetch spoons.",
      fr = "Les gobelins lâchent leurs armes, et sortent les cuillères." } } },
}

encounter "thieves_court" {
  name = { en = "The thieves’ court", fr = "Le tribunal des voleurs" },
  text = { en = "The verdict is already posted on the door.", fr = "Le verdict est déjà affiché sur la porte." },
  room = "boss", keeper = "brigand_queen", depths = { 2 }, share = 115,
}

encounter "customs_house" {
  name = { en = "The customs house", fr = "Le bureau des douanes" },
  text = { en = "Some of those in the queue are skeletons.", fr = "Dans la file d’attente, certains sont des squelettes." },
  room = "boss", keeper = "tax_collector", depths = { 2 },
}

encounter "firing_range" {
  name = { en = "The firing range", fr = "Le champ de tir" },
  text = { en = "You come in by the end with the targets.", fr = "Vous entrez du côté des cibles." },
  room = "boss", keeper = "goblin_bombard", depths = { 2 },
}

encounter "chalk_cavern" {
  name = { en = "The chalk cavern", fr = "La caverne de craie" },
  text = { en = "Everything here is white, and some of it is ash.", fr = "Ici tout est blanc, et tout n’est pas de la craie." },
  room = "boss", keeper = "wyrm", depths = { 3 }, share = 130,
}

encounter "mausoleum" {
  name = { en = "The mausoleum", fr = "Le mausolée" },
  text = { en = "The date on the tomb has been crossed out many times.", fr = "Sur le tombeau, la date a été souvent raturée." },
  room = "boss", keeper = "late_emperor", depths = { 3 },
}

encounter "fencing_hall" {
  name = { en = "The fencing hall", fr = "La salle d’armes" },
  text = { en = "A sign says that the first lesson is free. There is no price for a second.",
    fr = "Un écriteau offre la première leçon. Aucun tarif n’est prévu pour la seconde." },
  room = "boss", keeper = "fencing_master", depths = { 3 },
}
