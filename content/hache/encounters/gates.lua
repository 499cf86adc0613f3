-- The ways into the mountain.

encounter "oak_door" {
  name = { en = "The oak door", fr = "La porte de chêne" },
  text = {
    en = "The trail of spilt beer ends at a huge door. A sign says NO DWARVES, with a spelling mistake.",
    fr = "La piste de bière s’arrête devant une porte énorme. Un écriteau dit INTERDIT AUX NAINS, avec une faute.",
  },
  quest = "great_keg", stretch = "gate",
  notes = { en = "Two goblins are watching through the keyhole. They come out if the lock is fumbled.",
    fr = "Deux gobelins regardent par la serrure. Ils sortent si le crochetage rate." },
  dilemma = { en = "How do you get in?", fr = "Comment entrer ?" },
  moves = {
    { id = "chop", name = { en = "Make kindling of it", fr = "En faire du petit bois" }, check = { axe = true },
      text = { en = "Risks d4 HP.", fr = "Risque d4 PV." },
      success = { en = "Three strokes. {name} keeps the sign as a souvenir.", fr = "Trois coups. {name} garde l’écriteau en souvenir." },
      partial = { hurt = 1, say = {
        en = "The door gives way, and gives {name} a splinter the size of a fork.",
        fr = "La porte cède, et laisse à {name} une écharde grosse comme une fourchette." } },
      failure = { hurt = "d4", say = {
        en = "The door comes down in one piece, on {name}.",
        fr = "La porte tombe d’un seul bloc, sur {name}." } } },
    { id = "pick", name = { en = "Pick the lock", fr = "Crocheter la serrure" }, check = {},
      text = { en = "May earn gold; risks a fight.", fr = "Peut rapporter de l’or ; risque un combat." },
      success = { add = { gold = 10 }, say = {
        en = "Click. The lock is solid silver, so {name} takes that too.",
        fr = "Clic. La serrure est en argent massif : {name} l’emporte aussi." } },
      partial = {
        en = "It takes two hours, and all of {name}'s swear words.",
        fr = "Il y faut deux heures, et tous les jurons de {name}.",
      },
      failure = { run = function() game:muster { "goblin", "goblin" } end, say = {
        en = "The door opens by itself. The doormen had been watching through the keyhole.",
        fr = "La porte s’ouvre toute seule. Les portiers regardaient par le trou de la serrure." } } },
  },
}

encounter "waterfall" {
  name = { en = "The waterfall", fr = "La cascade" },
  text = {
    en = "The way in lies behind a waterfall. There is a real risk of getting washed.",
    fr = "L’entrée se cache derrière une cascade. Le risque de finir lavé est réel.",
  },
  quest = "great_keg", stretch = "gate",
  dilemma = { en = "How do you get across?", fr = "Comment passer ?" },
  moves = {
    { id = "fell", name = { en = "Fell a pine for a bridge", fr = "Abattre un sapin en guise de pont" }, check = { axe = true },
      text = { en = "Splinters, or d4 HP.", fr = "Une écharde, ou d4 PV." },
      success = { en = "The pine falls just where {name} told it to.", fr = "Le sapin tombe pile là où {name} le lui a demandé." },
      partial = { hurt = 1, say = {
        en = "A fine bridge. {name} is thanked with a pine cone in the eye.",
        fr = "Un beau pont. {name} reçoit une pomme de pin dans l’œil en remerciement." } },
      failure = { hurt = "d4", say = {
        en = "{name} shouts TIMBER, and runs the wrong way.",
        fr = "{name} crie GARE DESSOUS, et court du mauvais côté." } } },
    { id = "hop", name = { en = "Hop across with a rope", fr = "Sauter de pierre en pierre" }, check = { fast = true },
      text = { en = "May earn gold; risks d4 HP.", fr = "Peut rapporter de l’or ; risque d4 PV." },
      success = { add = { gold = 10 }, say = {
        en = "{name} gets the rope across bone dry, and spots a nugget on the way.",
        fr = "{name} passe la corde sans se mouiller, et repère une pépite en chemin." } },
      partial = { en = "The rope is across, but {name} is now clean.", fr = "La corde est passée, mais {name} est désormais propre." },
      failure = { hurt = "d4", say = {
        en = "{name} reaches the far side by way of every rock in the river.",
        fr = "{name} atteint l’autre rive en passant par tous les rochers du torrent." } } },
    { id = "wash", name = { en = "Walk through it", fr = "Passer sous la douche" }, check = {},
      text = { en = "May fire everyone up; risks -1 next fight.", fr = "Peut galvaniser la bande ; risque -1 au combat suivant." },
      success = { who = "party", apply = "fired_up", say = { en = "Someone will pay for this.", fr = "Quelqu’un va payer pour ça." } },
      partial = { apply = "rattled", say = { en = "{name} turns out to be blond.", fr = "On découvre que {name} a le poil blond." } },
      failure = { who = "party", apply = "rattled", say = {
        en = "That dirt was an heirloom.", fr = "Cette crasse était un bien de famille." } } },
  },
}
