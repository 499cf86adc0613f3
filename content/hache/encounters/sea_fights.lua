-- Grandmother's Recipe: who has to be fought for it.

encounter "crab_beach" {
  name = { en = "The stepping stones", fr = "Le gué" },
  text = {
    en = "You are halfway across the stepping stones when they stand up. Their shells turn axes; a good idea would go right through.",
    fr = "Au milieu du gué, les pierres se lèvent. Leur carapace se moque des haches, mais pas d’une bonne idée.",
  },
  quest = "last_recipe", stretch = "skirmish",
  band = { "giant_crab", "giant_crab", "giant_crab" },
  moves = {
    { id = "butter", name = { en = "Bring out the butter", fr = "Sortir le beurre" }, check = { against = "giant_crab" },
      success = { who = "foes", hurt = 2, say = { en = "They jump out of their shells.", fr = "Ils en sortent de leur carapace." } },
      partial = { who = "foes", hurt = 1, say = { en = "They go a little pink.", fr = "Ils rosissent un peu." } },
      failure = { hurt = 2, say = { en = "They butter {name}.", fr = "Ils beurrent {name}." } } },
  },
  reward = { who = "party", heal = 1, say = { en = "Bisque.", fr = "Bisque." } },
}

encounter "goblin_navy" {
  name = { en = "The goblin navy", fr = "La marine gobeline" },
  text = {
    en = "The whole fleet bears down on you. It is a bathtub, and everyone in it is an admiral.",
    fr = "Toute la flotte fond sur vous. C’est une baignoire, et il n’y a que des amiraux à bord.",
  },
  quest = "last_recipe", stretch = "skirmish",
  band = { "goblin", "goblin", "goblin", "goblin", "goblin" },
  moves = {
    { id = "scuttle", name = { en = "Pull out their plug", fr = "Retirer leur bouchon" }, check = { fast = true, against = "goblin" },
      success = { who = "foes", hurt = 2, say = { en = "They all salute on the way down.", fr = "Ils coulent au garde-à-vous." } },
      partial = { who = "foes", apply = "hindered", say = { en = "They bail with their hats.", fr = "Ils écopent au bicorne." } },
      failure = { hurt = "d4", say = { en = "{name} is rammed by a tap.", fr = "{name} se fait éperonner par un robinet." } } },
  },
  reward = { add = { gold = 20 }, say = { en = "So many medals.", fr = "Que de médailles." } },
}

encounter "fog" {
  name = { en = "The fog", fr = "La brume" },
  text = {
    en = "You cannot see the end of your beard. Someone counts the crew, and gets too many.",
    fr = "On ne voit plus le bout de sa barbe. Quelqu’un compte l’équipage, et trouve du monde en trop.",
  },
  quest = "last_recipe", stretch = "ambush",
  ambush = true,
  band = { "skeleton", "skeleton", "skeleton" },
  triggers = {
    { round = 2, who = "foes", apply = "wide_open", say = {
      en = "The fog lifts. They had not planned for that.", fr = "La brume se lève. Ce n’était pas prévu." } },
  },
  reward = { add = { gold = 20 }, say = { en = "Stowaways pay double.", fr = "Les clandestins paient double." } },
}

encounter "pirates" {
  name = { en = "The boarding party", fr = "L’abordage" },
  text = {
    en = "Orc pirates swing aboard. The captain has two wooden legs, and you are all woodcutters at heart.",
    fr = "Des pirates orcs vous abordent. Le capitaine a deux jambes de bois, et vous avez tous une âme de bûcheron.",
  },
  quest = "last_recipe", stretch = "guards",
  band = { "orc_chief", "orc", "orc", "orc" },
  moves = {
    { id = "legs", name = { en = "Bring him down to your height", fr = "Le ramener à votre taille" },
      check = { axe = true, against = "orc_chief", mod = -1 },
      success = { who = "orc_chief", hurt = 6, apply = "hindered", say = { en = "Timber!", fr = "Gare dessous !" } },
      partial = { who = "orc_chief", hurt = 4, say = { en = "He now lists to port.", fr = "Il gîte sur bâbord." } },
      failure = { hurt = "d4", say = { en = "The parrot gets {name}.", fr = "Le perroquet s’occupe de {name}." } } },
  },
  reward = { add = { gold = 40 }, say = {
    en = "They had not got round to burying it.", fr = "Ils n’avaient pas eu le temps de l’enterrer." } },
}

encounter "harbour_master" {
  name = { en = "The harbour master", fr = "Le capitaine du port" },
  text = {
    en = "A troll with a clipboard says that you cannot moor here. In two rounds, his colleagues come back from lunch.",
    fr = "Un troll à casquette annonce qu’il est interdit d’accoster. Dans deux tours, ses collègues rentrent de déjeuner.",
  },
  quest = "last_recipe", stretch = "guards",
  band = { "troll", "kobold", "kobold" },
  moves = {
    { id = "form", name = { en = "Ask him to put it in writing", fr = "Lui demander de l’écrire" }, check = { influence = "troll" },
      success = { who = "troll", hurt = 6, say = { en = "Something gives way in his head.", fr = "Quelque chose lâche dans sa tête." } },
      partial = { who = "troll", apply = "wide_open", say = {
        en = "He needs both hands, and his tongue.", fr = "Il y met les deux mains, et la langue." } },
      failure = { hurt = "d4", say = { en = "He files {name}.", fr = "Il classe {name}." } } },
  },
  triggers = {
    { round = 3, run = function() game:muster { "orc", "orc" } end, say = { en = "Lunch is over.", fr = "La pause est finie." } },
  },
  reward = { add = { gold = 30 }, say = { en = "You collect the mooring fees.", fr = "Vous relevez les droits d’amarrage." } },
}

local RECIPE_WON = { add = { gold = 100 }, say = {
  en = "The recipe is yours! It reads, in full: \"As usual, but more.\" You row home in awe.",
  fr = "La recette est à vous ! Elle dit, en tout et pour tout : « Comme d’habitude, mais plus. » Vous rentrez, éblouis." } }

encounter "bone_wedding" {
  name = { en = "The wedding", fr = "La noce" },
  text = {
    en = "There is Grandmother. The bone king is marrying her for the recipe, and guests rise while he stands. Flee now, and it is lost.",
    fr = "Voilà mémé. Le roi des os l’épouse pour la recette, et ses invités se lèvent tant qu’il tient. Si vous fuyez, tout est perdu.",
  },
  quest = "last_recipe", stretch = "lair",
  band = { "bone_king", "skeleton", "skeleton" },
  moves = {
    { id = "object", name = { en = "Tell her he drinks water", fr = "Dire à mémé qu’il boit de l’eau" }, check = { against = "bone_king" },
      success = { who = "bone_king", hurt = 8, say = {
        en = "She was buried with her ladle.", fr = "On l’avait enterrée avec sa louche." } },
      partial = { who = "bone_king", hurt = 4, say = { en = "She returns the ring, hard.", fr = "Elle lui rend la bague, très fort." } },
      failure = { hurt = "d6", say = { en = "{name} is told not to interrupt.", fr = "{name} apprend qu’on ne coupe pas la parole." } } },
  },
  triggers = {
    { every = 2, who = "bone_king", run = function() game:muster { "skeleton" } end, say = {
      en = "A late guest.", fr = "Un retardataire." } },
  },
  reward = RECIPE_WON,
}

encounter "kraken_bay" {
  name = { en = "The kraken's bath toy", fr = "Le jouet du kraken" },
  text = {
    en = "There is the barge. A kraken is playing with it, and your boat takes water every other round. Flee now, and it is lost.",
    fr = "Voilà la barque. Un kraken joue avec, et votre bateau prend l’eau tous les deux tours. Si vous fuyez, tout est perdu.",
  },
  quest = "last_recipe", stretch = "lair",
  band = { "kraken" },
  moves = {
    { id = "braid", name = { en = "Braid his arms like a beard", fr = "Lui tresser les bras" }, check = { fast = true, against = "kraken" },
      success = { who = "kraken", hurt = 8, apply = "hindered", say = { en = "It suits him.", fr = "Ça lui va bien." } },
      partial = { hurt = 2, say = { en = "{name} is in the braid.", fr = "{name} est dans la tresse." },
        steps = { { who = "kraken", hurt = 5 } } },
      failure = { hurt = "d6", say = { en = "He has a new toy. It squeaks.", fr = "Il a un nouveau jouet. Ça couine." } } },
  },
  triggers = {
    { every = 2, who = "party", hurt = 1, say = { en = "The water is up to your beards.", fr = "L’eau vous arrive à la barbe." } },
  },
  reward = RECIPE_WON,
}
