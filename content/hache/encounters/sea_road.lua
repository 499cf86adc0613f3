-- Grandmother's Recipe: down the river, and across the Sunless Sea.

local function loot(_, dwarf) game:find_treasure(dwarf) end

encounter "ferryman" {
  name = { en = "The ferryman", fr = "Le passeur" },
  text = {
    en = "The ferryman takes only the dead. He looks you over, and says that it is a close thing.",
    fr = "Le passeur ne prend que les morts. Il vous examine, et reconnaît que ça se joue à peu.",
  },
  quest = "last_recipe", stretch = "gate",
  dilemma = { en = "How do you get aboard?", fr = "Comment embarquer ?" },
  moves = {
    { id = "corpse", name = { en = "Play dead", fr = "Faire le mort" }, check = {},
      text = { en = "May earn gold; risks a fight.", fr = "Peut rapporter de l’or ; risque un combat." },
      success = { add = { gold = 20 }, say = { en = "Mourners put coins on your eyes.", fr = "On vous pose des pièces sur les yeux." } },
      partial = { hurt = 1, say = { en = "He checks {name} with the boathook.", fr = "Il vérifie {name} à la gaffe." } },
      failure = { run = function() game:muster { "skeleton", "skeleton" } end, say = {
        en = "{name} burps. The other passengers complain.", fr = "{name} rote. Les autres passagers se plaignent." } } },
    { id = "raft", name = { en = "Make a raft of his jetty", fr = "Faire un radeau de son ponton" }, check = { axe = true },
      text = { en = "Risks -1 next fight.", fr = "Risque -1 au combat suivant." },
      success = { en = "It floats. Nobody is more surprised than {name}.", fr = "Ça flotte. {name} n’en revient pas." },
      partial = { apply = "rattled", say = { en = "It floats, except under {name}.", fr = "Ça flotte, sauf sous {name}." } },
      failure = { who = "party", apply = "rattled", say = {
        en = "It goes round and round. So does lunch.", fr = "Ça tourne. Le déjeuner aussi." } } },
  },
}

encounter "sluice" {
  name = { en = "The sluice", fr = "L’écluse" },
  text = {
    en = "The river stops at a lock. The lock-keeper is back in five minutes, says a sign with stalactites on it.",
    fr = "La rivière bute sur une écluse. L’éclusier revient dans cinq minutes, dit un écriteau couvert de stalactites.",
  },
  quest = "last_recipe", stretch = "gate",
  dilemma = { en = "How do you get down?", fr = "Comment descendre ?" },
  moves = {
    { id = "crank", name = { en = "Work out the cranks", fr = "Comprendre les manivelles" }, check = {},
      text = { en = "May find a treasure; risks d6 HP.", fr = "Peut valoir un trésor ; risque d6 PV." },
      success = { run = loot, say = { en = "So that is what was jamming it.", fr = "Voilà donc ce qui coinçait." } },
      partial = { hurt = 2, say = { en = "The handle comes round again.", fr = "La manivelle refait un tour." } },
      failure = { hurt = "d6", say = {
        en = "{name} goes through the gears, beard first.", fr = "{name} visite les engrenages, barbe en avant." } } },
    { id = "breach", name = { en = "Open it for good", fr = "L’ouvrir une fois pour toutes" }, check = { axe = true },
      text = { en = "Loud: risks an ambush.", fr = "Bruyant : risque une embuscade." },
      success = { en = "You make up a whole day in a minute.", fr = "Vous rattrapez une journée en une minute." },
      partial = { hurt = 1, say = { en = "{name} is hit by a trout.", fr = "{name} se prend une truite." } },
      failure = { set = { alarm = true }, say = {
        en = "The wave goes on ahead, to announce you.", fr = "La vague part devant, pour vous annoncer." } } },
  },
}

encounter "lighthouse" {
  name = { en = "The lighthouse", fr = "Le phare" },
  text = {
    en = "The keeper saw Grandmother go by. He has had nobody to talk to for sixty years, and he has been saving it up.",
    fr = "Le gardien a vu passer mémé. Il n’a parlé à personne depuis soixante ans, et il a tout gardé.",
  },
  quest = "last_recipe", stretch = "parley",
  cast = { "dwarf" },
  dilemma = { en = "How do you get a bearing?", fr = "Comment obtenir le cap ?" },
  moves = {
    { id = "nod", name = { en = "Nod in the right places", fr = "Hocher la tête au bon moment" }, check = { influence = "dwarf", mod = -1 },
      text = { en = "May win a treasure; risks -1 next fight.", fr = "Peut valoir un trésor ; risque -1 au combat suivant." },
      success = { run = loot, say = {
        en = "He has never met such a talker as {name}.", fr = "Il trouve que {name} a de la conversation." } },
      partial = { apply = "rattled", say = {
        en = "{name} now knows all about wicks.", fr = "{name} sait désormais tout sur les mèches." } },
      failure = { who = "party", apply = "rattled", say = { en = "He starts again.", fr = "Il reprend du début." } } },
    { id = "barnacles", name = { en = "Shave off his barnacles", fr = "Lui raser ses berniques" }, check = { axe = true },
      text = { en = "May earn gold; risks d4 HP.", fr = "Peut rapporter de l’or ; risque d4 PV." },
      success = { add = { gold = 20 }, say = { en = "He points the way, and tips.", fr = "Il montre le chemin, et laisse un pourboire." } },
      partial = { add = { gold = -10 }, say = { en = "One of them was a pet.", fr = "L’une d’elles avait un nom." } },
      failure = { hurt = "d4", say = {
        en = "That was his ear. He points with the oar.", fr = "C’était son oreille. Il indique le cap à la rame." } } },
  },
}

encounter "sirens" {
  name = { en = "The sirens", fr = "Les sirènes" },
  text = {
    en = "Sweet voices drift from the rocks. They are singing that it is happy hour.",
    fr = "De douces voix montent des récifs. Elles chantent que c’est la tournée du patron.",
  },
  quest = "last_recipe", stretch = "obstacle",
  dilemma = { en = "How do you resist?", fr = "Comment résister ?" },
  moves = {
    { id = "drown_out", name = { en = "Sing back", fr = "Leur répondre en chanson" }, check = {},
      text = { en = "May fire everyone up; risks 2 HP each.", fr = "Peut galvaniser la bande ; risque 2 PV chacun." },
      success = { who = "party", apply = "fired_up", say = { en = "They tie themselves to a mast.", fr = "Elles s’attachent à un mât." } },
      partial = { hurt = 1, say = { en = "Someone throws a lobster at {name}.", fr = "On jette un homard à {name}." } },
      failure = { who = "party", hurt = 2, say = {
        en = "There is no bar. There are rocks.", fr = "Pas de comptoir, mais des rochers." } } },
    { id = "rudder", name = { en = "Chop off the rudder", fr = "Trancher le gouvernail" }, check = { axe = true },
      text = { en = "Risks only gold.", fr = "Ne risque que de l’or." },
      success = { en = "You sail straight on, sobbing.", fr = "Vous filez tout droit, en sanglotant." },
      partial = { add = { gold = -10 }, say = {
        en = "{name} throws them the price of a pint.", fr = "{name} leur lance le prix d’une pinte." } },
      failure = { add = { gold = -30 }, say = { en = "You pay in advance. Nothing comes.", fr = "Vous payez d’avance. Rien n’arrive." } } },
  },
}

encounter "whirlpool" {
  name = { en = "The plughole", fr = "La bonde" },
  text = {
    en = "So this is where the sea goes. The boat has begun to turn, and something in the middle is gurgling.",
    fr = "C’est donc par là que la mer se vide. Le bateau commence à tourner, et quelque chose glougloute au milieu.",
  },
  quest = "last_recipe", stretch = "obstacle",
  dilemma = { en = "Quick, what now?", fr = "Vite, que faire ?" },
  moves = {
    { id = "row", name = { en = "Row for your lives", fr = "Souquer ferme" }, check = { fast = true },
      text = { en = "Risks 1 HP each.", fr = "Risque 1 PV chacun." },
      success = { en = "{name} is the first dwarf to get the hang of an oar.", fr = "{name} est le premier nain à comprendre une rame." },
      partial = { hurt = 2, say = { en = "{name}'s back makes a new noise.", fr = "Le dos de {name} fait un bruit inédit." } },
      failure = { who = "party", hurt = 1, say = { en = "The sea tastes you, and spits.", fr = "La mer vous goûte, et recrache." } } },
    { id = "plug", name = { en = "Fell the mast for a plug", fr = "La boucher avec le mât" }, check = { axe = true, mod = -1 },
      text = { en = "May earn gold; risks a fight.", fr = "Peut rapporter de l’or ; risque un combat." },
      success = { add = { gold = 30 }, say = {
        en = "Up come a century's lost earrings.", fr = "Un siècle de boucles d’oreilles remonte." } },
      partial = { hurt = 1, say = { en = "It fits, with {name}'s thumb.", fr = "Ça rentre, avec le pouce de {name}." } },
      failure = { run = function() game:muster { "giant_crab", "giant_crab" } end, say = {
        en = "It was occupied.", fr = "C’était occupé." } } },
  },
}

encounter "oyster" {
  name = { en = "The oyster", fr = "L’huître" },
  text = {
    en = "An oyster as big as a bed is yawning. Inside is a pearl, and the boots of the last one who saw it.",
    fr = "Une huître grande comme un lit bâille. Dedans, une perle, et les bottes du dernier à l’avoir vue.",
  },
  quest = "last_recipe", stretch = "treasure",
  dilemma = { en = "How do you get the pearl?", fr = "Comment prendre la perle ?" },
  prize = { add = { gold = 40 } },
  moves = {
    { id = "snatch", name = { en = "Be quick", fr = "Faire vite" }, check = { fast = true },
      text = { en = "Gold and a treasure; risks d6 HP.", fr = "De l’or et un trésor ; risque d6 PV." },
      success = { add = { gold = 60 }, run = loot, say = {
        en = "There is even time for the boots.", fr = "Il reste du temps pour fouiller les bottes." } },
      partial = { hurt = 2, add = { gold = 60 }, run = loot, say = {
        en = "{name} gets a trim.", fr = "{name} y gagne une coupe au carré." } },
      failure = { hurt = "d6", say = { en = "{name} comes out lightly pearled.", fr = "{name} ressort légèrement nacré." } } },
    { id = "shuck", name = { en = "Have it for lunch", fr = "En faire le déjeuner" }, check = { axe = true },
      text = { en = "Less gold, may heal; risks -1 next fight.", fr = "Moins d’or, peut soigner ; risque -1 au combat suivant." },
      success = { who = "party", heal = 1, add = { gold = 30 }, say = {
        en = "Half a pearl, and all the oyster.", fr = "Une demi-perle, et toute l’huître." } },
      partial = { add = { gold = 30 }, say = { en = "Someone swallows the other half.", fr = "Quelqu’un avale l’autre moitié." } },
      failure = { who = "party", apply = "rattled", say = { en = "It was not fresh.", fr = "Elle n’était pas fraîche." } } },
  },
}

encounter "wreck" {
  name = { en = "The wreck", fr = "L’épave" },
  text = {
    en = "A galleon sits on the rocks. The captain went down with his ship, and is asleep on the strongbox.",
    fr = "Un galion gît sur les récifs. Le capitaine a coulé avec son navire, et dort sur le coffre.",
  },
  quest = "last_recipe", stretch = "treasure",
  dilemma = { en = "How do you salvage it?", fr = "Comment le récupérer ?" },
  prize = { add = { gold = 40 } },
  moves = {
    { id = "relieve", name = { en = "Say you are the next watch", fr = "Annoncer la relève" }, check = {},
      text = { en = "Gold and a treasure; risks a fight.", fr = "De l’or et un trésor ; risque un combat." },
      success = { add = { gold = 50 }, run = loot, say = {
        en = "\"About time,\" he says, and crumbles.", fr = "« Pas trop tôt », dit-il en s’effritant." } },
      partial = { hurt = 2, add = { gold = 50 }, run = loot, say = {
        en = "{name} is flogged for lateness.", fr = "{name} est fouetté pour son retard." } },
      failure = { add = { gold = 30 }, run = function() game:muster { "skeleton", "skeleton" } end, say = {
        en = "\"Mutiny!\"", fr = "« Mutinerie ! »" } } },
    { id = "hull", name = { en = "Come at it from below", fr = "Passer par en dessous" }, check = { axe = true },
      text = { en = "Only gold; risks d4 HP.", fr = "De l’or seulement ; risque d4 PV." },
      success = { add = { gold = 60 }, say = { en = "Mining is mining.", fr = "Une mine, c’est une mine." } },
      partial = { add = { gold = 30 }, say = { en = "The fish get half.", fr = "Les poissons en gardent la moitié." } },
      failure = { hurt = "d4", add = { gold = 20 }, say = {
        en = "That was the cannon's spot.", fr = "C’était l’emplacement du canon." } } },
  },
}
