-- The King's Beard: what lies between the edge of the forest and the elves' halls.

local function loot(_, dwarf) game:find_treasure(dwarf) end

encounter "hedge" {
  name = { en = "The hedge", fr = "La haie" },
  text = {
    en = "The forest begins with a thorn hedge, clipped into the shape of a rude remark.",
    fr = "La forêt commence par une haie d’épines, taillée en forme de remarque désobligeante.",
  },
  quest = "kings_beard", stretch = "gate",
  dilemma = { en = "How do you get in?", fr = "Comment entrer ?" },
  moves = {
    { id = "prune", name = { en = "Prune it", fr = "La tailler" }, check = { axe = true },
      text = { en = "Loud: risks an ambush.", fr = "Bruyant : risque une embuscade." },
      success = { en = "It now says something else.", fr = "Elle dit maintenant tout autre chose." },
      partial = { hurt = 1, say = { en = "It prunes {name} back.", fr = "Elle taille {name} en retour." } },
      failure = { set = { alarm = true }, say = { en = "It screams. They know you are coming.", fr = "Elle hurle. On vous attend." } } },
    { id = "crawl", name = { en = "Lead the way under it", fr = "Ramper dessous" }, check = { fast = true },
      text = { en = "Quiet, but thorns for all.", fr = "Discret, mais tout le monde se pique." },
      success = { en = "Being short is a skill.", fr = "Être petit, c’est un métier." },
      partial = { hurt = 2, say = {
        en = "{name} collects the thorns for everyone.", fr = "{name} ramasse les épines pour tout le monde." } },
      failure = { who = "party", hurt = 1, say = { en = "Four beards, one bramble.", fr = "Toutes les barbes dans la même ronce." } } },
  },
}

encounter "customs" {
  name = { en = "Elvish customs", fr = "La douane elfique" },
  text = {
    en = "An elf in a booth asks if you have anything to declare. Axes are on the list, with a picture.",
    fr = "Dans sa guérite, un elfe demande si vous n’avez rien à déclarer. Les haches sont sur la liste, avec un dessin.",
  },
  quest = "kings_beard", stretch = "gate",
  dilemma = { en = "What do you declare?", fr = "Que déclarez-vous ?" },
  moves = {
    { id = "spoons", name = { en = "That they are spoons", fr = "Que ce sont des cuillères" }, check = {},
      text = { en = "Risks a fight.", fr = "Risque un combat." },
      success = { add = { gold = 20 }, say = { en = "Cutlery gets a grant.", fr = "Les arts de la table sont subventionnés." } },
      partial = { en = "He has {name} eat a soup with it.", fr = "Il oblige {name} à manger une soupe avec." },
      failure = { run = function() game:muster { "elf", "elf" } end, say = {
        en = "He rings a tiny bell.", fr = "Il agite une clochette." } } },
    { id = "war", name = { en = "War, on the barrier", fr = "La guerre, à la barrière" }, check = { axe = true, mod = -1 },
      text = { en = "May fire everyone up; risks d6 HP.", fr = "Peut galvaniser la bande ; risque d6 PV." },
      success = { who = "party", apply = "fired_up", say = { en = "Free trade!", fr = "Vive le libre-échange !" } },
      partial = { hurt = 2, say = { en = "The counterweight has the last word.", fr = "Le contrepoids a le dernier mot." } },
      failure = { hurt = "d6", say = {
        en = "It springs up, and {name} enters by air.", fr = "Elle se relève, et {name} entre par les airs." } } },
  },
}

encounter "rope_bridge" {
  name = { en = "The silk bridge", fr = "Le pont de soie" },
  text = {
    en = "The bridge is one thread wide. A notice gives the greatest load as one elf, fasting.",
    fr = "Le pont a un fil de large. Un panneau indique la charge maximale : un elfe, à jeun.",
  },
  quest = "kings_beard", stretch = "obstacle",
  dilemma = { en = "How do you cross?", fr = "Comment traverser ?" },
  moves = {
    { id = "lighten", name = { en = "Throw the purse over first", fr = "Lancer la bourse d’abord" }, check = {},
      text = { en = "Risks only gold.", fr = "Ne risque que de l’or." },
      success = { en = "No dwarf has ever let gold get far ahead.", fr = "Jamais un nain n’a laissé son or prendre de l’avance." },
      partial = { add = { gold = -10 }, say = { en = "It lands open.", fr = "Elle atterrit ouverte." } },
      failure = { add = { gold = -30 }, say = { en = "A magpie says thank you.", fr = "Une pie vous remercie." } } },
    { id = "swing", name = { en = "Cut it, and swing across", fr = "Le couper, et se balancer" }, check = { axe = true },
      text = { en = "May fire everyone up; risks 2 HP each.", fr = "Peut galvaniser la bande ; risque 2 PV chacun." },
      success = { who = "party", apply = "fired_up", say = { en = "Again! Again!", fr = "Encore ! Encore !" } },
      partial = { hurt = 2, say = { en = "{name} is the cushion.", fr = "{name} sert de coussin." } },
      failure = { who = "party", hurt = 2, say = { en = "Wrong end.", fr = "Mauvais bout." } } },
  },
}

encounter "poetry" {
  name = { en = "The recital", fr = "Le récital" },
  text = {
    en = "The only path goes through a poetry reading. The poet has reached verse nine of four thousand.",
    fr = "L’unique sentier traverse une lecture de poèmes. L’auteur en est au neuvième vers, sur quatre mille.",
  },
  quest = "kings_beard", stretch = "obstacle",
  dilemma = { en = "How do you bear it?", fr = "Comment y survivre ?" },
  moves = {
    { id = "listen", name = { en = "Sit through it", fr = "Écouter jusqu’au bout" }, check = {},
      text = { en = "A nap may heal; risks -1 next fight.", fr = "Une sieste peut soigner ; risque -1 au combat suivant." },
      success = { who = "party", heal = 1, say = {
        en = "The best sleep in years.", fr = "Vous n’aviez pas si bien dormi depuis des années." } },
      partial = { apply = "rattled", say = { en = "{name} understood some of it.", fr = "{name} en a compris un passage." } },
      failure = { who = "party", apply = "rattled", say = {
        en = "You all have feelings now.", fr = "Vous voilà tous pleins de sentiments." } } },
    { id = "review", name = { en = "Review the lectern", fr = "Éreinter le pupitre" }, check = { axe = true, mod = -1 },
      text = { en = "May earn gold; risks a fight.", fr = "Peut rapporter de l’or ; risque un combat." },
      success = { add = { gold = 30 }, say = {
        en = "The audience takes up a collection for you.", fr = "Le public se cotise pour vous." } },
      partial = { hurt = 1, say = { en = "Volume two falls on {name}.", fr = "Le tome deux tombe sur {name}." } },
      failure = { run = function() game:muster { "elf", "elf" } end, say = {
        en = "His parents are here.", fr = "Ses parents sont là." } } },
  },
}

encounter "cousin" {
  name = { en = "The cousin who went green", fr = "Le cousin qui a mal tourné" },
  text = {
    en = "A dwarf in sandals is hugging a tree. He knows the way to the elves, and would love to talk about lentils.",
    fr = "Un nain en sandales enlace un arbre. Il connaît le chemin des elfes, et aimerait vous parler de lentilles.",
  },
  quest = "kings_beard", stretch = "parley",
  cast = { "dwarf" },
  dilemma = { en = "How do you get it out of him?", fr = "Comment le faire parler ?" },
  moves = {
    { id = "lentils", name = { en = "Stay for dinner", fr = "Rester dîner" }, check = { influence = "dwarf" },
      text = { en = "May heal everyone; risks -1 next fight.", fr = "Peut soigner la bande ; risque -1 au combat suivant." },
      success = { who = "party", heal = 1, say = {
        en = "It is good for you. Tell nobody.", fr = "Ça vous fait du bien. N’en parlez à personne." } },
      partial = { apply = "rattled", say = { en = "{name} has to take seconds.", fr = "{name} doit en reprendre." } },
      failure = { who = "party", apply = "rattled", say = { en = "The beer was nettle.", fr = "La bière était aux orties." } } },
    { id = "hostage", name = { en = "Threaten the tree", fr = "Menacer l’arbre" }, check = { axe = true, mod = -1 },
      text = { en = "May win a treasure; risks d6 HP.", fr = "Peut valoir un trésor ; risque d6 PV." },
      success = { run = loot, say = { en = "He talks, and pays the ransom.", fr = "Il parle, et paie la rançon." } },
      partial = { hurt = 1, say = { en = "He talks. The squirrel bites.", fr = "Il parle. L’écureuil mord." } },
      failure = { hurt = "d6", say = { en = "The tree can look after itself.", fr = "L’arbre sait se défendre." } } },
  },
}

encounter "wishing_well" {
  name = { en = "The wishing well", fr = "Le puits aux souhaits" },
  text = {
    en = "Elves have been throwing gold in here for six thousand years. Your wish has come true.",
    fr = "Les elfes jettent de l’or là-dedans depuis six mille ans. Votre vœu est exaucé.",
  },
  quest = "kings_beard", stretch = "treasure",
  dilemma = { en = "How do you collect?", fr = "Comment encaisser ?" },
  prize = { add = { gold = 40 } },
  moves = {
    { id = "bucket", name = { en = "Go down in the bucket", fr = "Descendre dans le seau" }, check = { fast = true },
      text = { en = "Gold and a treasure; risks d6 HP.", fr = "De l’or et un trésor ; risque d6 PV." },
      success = { add = { gold = 50 }, run = loot, say = {
        en = "{name} comes up twice as heavy.", fr = "{name} remonte deux fois plus lourd." } },
      partial = { hurt = 2, add = { gold = 50 }, run = loot, say = {
        en = "Someone makes a wish, on {name}.", fr = "Quelqu’un fait un vœu, sur {name}." } },
      failure = { hurt = "d6", say = { en = "Nobody was holding the rope.", fr = "Personne ne tenait la corde." } } },
    { id = "tap", name = { en = "Tap it like a barrel", fr = "Le mettre en perce" }, check = { axe = true },
      text = { en = "More gold; risks a fight.", fr = "Plus d’or ; risque un combat." },
      success = { add = { gold = 70 }, say = { en = "It pours with a good head.", fr = "Ça coule, et sans faux col." } },
      partial = { add = { gold = 30 }, say = { en = "Most of it is water. Ugh.", fr = "C’est surtout de l’eau. Pouah." } },
      failure = { add = { gold = 30 }, run = function() game:muster { "beast" } end, say = {
        en = "Somebody once wished for a pet.", fr = "Quelqu’un avait souhaité un animal de compagnie." } } },
  },
}

encounter "magpie" {
  name = { en = "The magpie's nest", fr = "Le nid de la pie" },
  text = {
    en = "The nest is as big as a hay cart, and glitters. It is at the very top of a very tall pine.",
    fr = "Le nid est gros comme une charrette, et il scintille. Il est tout en haut d’un très grand pin.",
  },
  quest = "kings_beard", stretch = "treasure",
  dilemma = { en = "Who moves, you or the nest?", fr = "Qui se déplace, vous ou le nid ?" },
  prize = { add = { gold = 40 } },
  moves = {
    { id = "climb", name = { en = "Climb up", fr = "Grimper" }, check = { fast = true },
      text = { en = "A treasure, but little gold; risks d6 HP.", fr = "Un trésor, mais peu d’or ; risque d6 PV." },
      success = { add = { gold = 20 }, run = loot, say = { en = "{name} has the pick of it.", fr = "{name} n’a qu’à choisir." } },
      partial = { hurt = 1, add = { gold = 20 }, run = loot, say = { en = "{name} is fed a worm.", fr = "{name} reçoit la becquée." } },
      failure = { hurt = "d6", say = {
        en = "{name} counts the branches, downwards.", fr = "{name} compte les branches, en descendant." } } },
    { id = "timber", name = { en = "Bring it down", fr = "Le faire descendre" }, check = { axe = true },
      text = { en = "All the gold; risks an ambush.", fr = "Tout l’or ; risque une embuscade." },
      success = { add = { gold = 70 }, say = { en = "Home delivery.", fr = "Livraison à domicile." } },
      partial = { hurt = 2, add = { gold = 50 }, say = {
        en = "{name} catches the candlesticks.", fr = "{name} réceptionne les chandeliers." } },
      failure = { add = { gold = 30 }, set = { alarm = true }, say = {
        en = "It was mostly bells. They know you are coming.", fr = "C’étaient surtout des cloches. On vous attend." } } },
  },
}
