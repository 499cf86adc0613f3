-- The thief's guards, and the thief.

encounter "orc_mess" {
  name = { en = "The orcs' mess", fr = "Le mess des orcs" },
  text = {
    en = "The guards are at dinner under an iron chandelier. Their chief has foam on his lip, and you know that foam.",
    fr = "Les gardes dînent sous un lustre de fer. Leur chef a de la mousse aux lèvres, et vous reconnaissez cette mousse.",
  },
  quest = "great_keg", stretch = "guards",
  band = { "orc_chief", "orc", "orc" },
  moves = {
    { id = "chandelier", name = { en = "Cut the chandelier's rope", fr = "Trancher la corde du lustre" },
      check = { axe = true, against = "orc_chief", mod = -1 },
      success = { who = "foes", hurt = 4, say = { en = "Lights out.", fr = "Extinction des feux." } },
      partial = { who = "orc_chief", hurt = 4, say = { en = "The chief has a new collar.", fr = "Le chef a un nouveau collier." } },
      failure = { hurt = "d4", say = { en = "{name} was standing on the rope.", fr = "{name} avait le pied dans la corde." } } },
  },
  reward = { add = { gold = 30 }, say = { en = "They had just been paid.", fr = "Ils venaient de toucher leur solde." } },
}

encounter "kennel" {
  name = { en = "The kennel", fr = "Le chenil" },
  text = {
    en = "The sign says BEWARE OF THE DOG. The dog wrote it himself. His keepers are all bones, and well chewed.",
    fr = "L’écriteau dit ATTENTION AU CHIEN. C’est le chien qui l’a écrit. De ses maîtres, il reste les os, bien mâchés.",
  },
  quest = "great_keg", stretch = "guards",
  band = { "werewolf", "skeleton", "skeleton" },
  moves = {
    { id = "fetch", name = { en = "Throw a shin and shout FETCH", fr = "Lancer un tibia en criant VA CHERCHER" },
      check = { against = "werewolf" },
      success = { who = "werewolf", hurt = 8, say = {
        en = "He cannot help himself, and meets the wall at full speed.",
        fr = "C’est plus fort que lui : il rencontre le mur à pleine vitesse." } },
      partial = { who = "werewolf", hurt = 4, say = { en = "It catches him on the snout.", fr = "Il le prend sur la truffe." } },
      failure = { hurt = "d4", say = { en = "He fetches {name}.", fr = "Il rapporte {name}." } } },
  },
  reward = { add = { gold = 30 }, say = { en = "The collar has real studs.", fr = "Les clous du collier sont en or." } },
}

local KEG_WON = { add = { gold = 100 }, say = {
  en = "The Great Keg is yours, and still three quarters full! You roll it home, singing.",
  fr = "Le Grand Fût est à vous, et encore aux trois quarts plein ! Vous le roulez jusqu’au village en chantant." } }

encounter "dragon_cellar" {
  name = { en = "The dragon's cellar", fr = "La cave du dragon" },
  text = {
    en = "There stands the Great Keg. A dragon is curled round it, drinking through a straw. Flee now, and it is lost for good.",
    fr = "Voilà le Grand Fût. Un dragon s’est lové autour, et le boit à la paille. Si vous fuyez, il est perdu pour de bon.",
  },
  quest = "great_keg", stretch = "lair",
  band = { "dragon", "kobold", "kobold" },
  moves = {
    { id = "hiccups", name = { en = "Bet him he can't down a bucket", fr = "Le défier de vider un seau cul sec" },
      check = { influence = "dragon" },
      success = { who = "dragon", hurt = 8, say = { en = "He hiccups, with his mouth shut.", fr = "Il a le hoquet, la gueule fermée." } },
      partial = { hurt = 2, say = {
        en = "He burps fire. It hurts him more than {name}.",
        fr = "Il rote du feu, et en souffre plus que {name}.",
      },
        steps = { { who = "dragon", hurt = 5 } } },
      failure = { hurt = "d6", say = { en = "He can. Then he breathes on {name}.", fr = "Il y arrive. Puis il souffle sur {name}." } } },
  },
  triggers = {
    { drops = "dragon", below = "50%", say = {
      en = "\"It isn't even good beer!\" roars the dragon. Now he has gone too far.",
      fr = "« Elle n’est même pas bonne, votre bière ! » rugit le dragon. Là, il va trop loin." } },
  },
  reward = KEG_WON,
}

encounter "troll_bath" {
  name = { en = "The troll's bathroom", fr = "La salle de bain du troll" },
  text = {
    en = "There stands the Great Keg. A cave troll is about to take a bath in it. Flee now, and it is lost for good.",
    fr = "Voilà le Grand Fût. Un troll des cavernes s’apprête à y prendre son bain. Si vous fuyez, il est perdu pour de bon.",
  },
  quest = "great_keg", stretch = "lair",
  band = { "cave_troll", "goblin", "goblin" },
  moves = {
    { id = "soap", name = { en = "Slide the soap under his foot", fr = "Lui glisser le savon sous le pied" },
      check = { fast = true, against = "cave_troll" },
      success = { who = "cave_troll", hurt = 8, say = { en = "The whole mountain feels it.", fr = "Toute la montagne en tremble." } },
      partial = { hurt = 2, say = { en = "Down he goes, partly on {name}.", fr = "Il s’étale, en partie sur {name}." },
        steps = { { who = "cave_troll", hurt = 5 } } },
      failure = { hurt = "d6", say = { en = "He takes {name} for the sponge.", fr = "Il prend {name} pour l’éponge." } } },
  },
  triggers = {
    { drops = "cave_troll", below = "50%", run = function() game:muster { "troll" } end, say = {
      en = "\"MUM!\" he bawls. Heavy footsteps answer.",
      fr = "« MAMAN ! » braille-t-il. Des pas lourds lui répondent." } },
  },
  reward = KEG_WON,
}
