-- The King's Beard: who has to be fought for it.

encounter "picnic" {
  name = { en = "The picnic", fr = "Le pique-nique" },
  text = {
    en = "You have trodden in a halfling's third breakfast. His family put down their forks, and pick up their knives.",
    fr = "Vous avez marché dans le troisième déjeuner d’un semi-homme. La famille pose les fourchettes, et garde les couteaux.",
  },
  quest = "kings_beard", stretch = "skirmish",
  band = { "halfling", "halfling", "halfling", "halfling" },
  moves = {
    { id = "pie", name = { en = "Eat their pie at them", fr = "Manger leur tourte sous leur nez" }, check = { against = "halfling" },
      success = { heal = 3, say = { en = "It breaks their hearts.", fr = "Ça leur fend le cœur." },
        steps = { { who = "foes", hurt = 1 } } },
      partial = { heal = 1, say = { en = "Mostly crust.", fr = "Surtout de la croûte." } },
      failure = { hurt = 2, say = { en = "It had just come out of the oven.", fr = "Elle sortait du four." } } },
  },
  reward = { add = { gold = 20 }, say = { en = "It was the good silver.", fr = "Ils avaient sorti l’argenterie." } },
}

encounter "truffles" {
  name = { en = "The truffle patch", fr = "La truffière" },
  text = {
    en = "Two boars have picked up the scent of something earthy that has lived underground for years. It is you.",
    fr = "Deux sangliers ont flairé quelque chose de terreux, qui a longtemps mûri sous terre. C’est vous.",
  },
  quest = "kings_beard", stretch = "skirmish",
  band = { "boar", "boar" },
  moves = {
    { id = "ride", name = { en = "Ride one into the other", fr = "En lancer un contre l’autre" }, check = { fast = true, against = "boar" },
      success = { who = "foes", hurt = 4, say = { en = "Dwarven cavalry is born.", fr = "La cavalerie naine est née." } },
      partial = { hurt = 2, say = { en = "There are no brakes.", fr = "Il n’y a pas de freins." }, steps = { { who = "foes", hurt = 3 } } },
      failure = { hurt = "d4", say = { en = "It rides {name}.", fr = "C’est lui qui monte {name}." } } },
  },
  reward = { who = "party", heal = 1, say = { en = "Ham.", fr = "Jambon." } },
}

encounter "merry_men" {
  name = { en = "The merry men", fr = "Les joyeux compagnons" },
  text = {
    en = "Men in tights drop from the trees. They rob the rich to give to the tall.",
    fr = "Des hommes en collants tombent des arbres. Ils volent aux riches pour donner aux grands.",
  },
  quest = "kings_beard", stretch = "ambush",
  ambush = true,
  band = { "human", "human", "human" },
  triggers = {
    { every = 2, needs = { gold = 10 }, add = { gold = -10 }, say = {
      en = "Ten gold pieces are redistributed. Hurry!", fr = "Dix pièces d’or sont redistribuées. Dépêchez-vous !" } },
  },
  reward = { add = { gold = 40 }, say = { en = "You rob the tall.", fr = "Vous volez aux grands." } },
}

encounter "stables" {
  name = { en = "The royal stables", fr = "Les écuries royales" },
  text = {
    en = "A unicorn guards the stair. It lets only the pure pass, and it has smelt you.",
    fr = "Une licorne garde l’escalier. Elle ne laisse passer que les êtres purs, et elle vous a sentis.",
  },
  quest = "kings_beard", stretch = "guards",
  band = { "unicorn", "elf", "elf" },
  moves = {
    { id = "door", name = { en = "Stand before a door, then don't", fr = "L’attendre devant une porte" },
      check = { fast = true, against = "unicorn" },
      success = { who = "unicorn", hurt = 6, apply = "wide_open", say = { en = "Thunk. A coat peg.", fr = "Tchac. Une patère." } },
      partial = { who = "unicorn", hurt = 4, say = { en = "It takes the door with it.", fr = "Elle repart avec la porte." } },
      failure = { hurt = "d4", say = { en = "{name} forgets the second part.", fr = "{name} oublie de s’écarter." } } },
  },
  reward = { add = { gold = 30 }, say = { en = "The horseshoes are gold, of course.", fr = "Les fers sont en or, évidemment." } },
}

encounter "archery" {
  name = { en = "The archery lesson", fr = "La leçon de tir" },
  text = {
    en = "An elf lord is teaching archery. \"Now, class: a small, slow target.\" They loose a volley every other round.",
    fr = "Un seigneur elfe enseigne le tir à l’arc. « Passons à une cible petite et lente. » Une volée part tous les deux tours.",
  },
  quest = "kings_beard", stretch = "guards",
  band = { "elf_lord", "elf", "elf" },
  triggers = {
    { every = 2, when = function() return #game:foes() > 1 end, who = "random", hurt = 2, say = {
      en = "\"Loose!\" Someone gets full marks on {name}.", fr = "« Tirez ! » Un élève obtient un bon point sur {name}." } },
    { falls = "elf_lord", who = "foes", apply = "hindered", say = {
      en = "No teacher, no homework.", fr = "Plus de maître, plus de devoirs." } },
  },
  reward = { add = { gold = 30 }, say = { en = "The term's fees are refunded.", fr = "Le trimestre est remboursé." } },
}

local BEARD_WON = { add = { gold = 100 }, say = {
  en = "The King's Beard is yours! It takes two to carry it, and a pot of glue to crown it.",
  fr = "La Barbe du roi est à vous ! Il faut deux nains pour la porter, et un pot de colle pour la restaurer." } }

encounter "salon" {
  name = { en = "The queen's salon", fr = "Le salon de la reine" },
  text = {
    en = "There is the Beard: the queen is wearing it as a stole. While she stands, servants keep coming. Flee now, and it is lost.",
    fr = "Voilà la Barbe : la reine la porte en étole. Tant qu’elle est debout, les valets affluent. Si vous fuyez, tout est perdu.",
  },
  quest = "kings_beard", stretch = "lair",
  band = { "elf_queen", "elf" },
  moves = {
    { id = "fashion", name = { en = "Tell her it is last year's", fr = "Lui dire que ça ne se porte plus" },
      check = { influence = "elf_queen" },
      success = { who = "elf_queen", hurt = 8, say = { en = "No axe ever cut so deep.", fr = "Jamais hache n’a frappé si profond." } },
      partial = { who = "elf_queen", hurt = 4, say = { en = "She gets a wrinkle.", fr = "Il lui vient une ride." } },
      failure = { hurt = "d6", say = {
        en = "She says what she thinks of {name}'s boots.", fr = "Elle donne son avis sur les bottes de {name}." } } },
  },
  triggers = {
    { every = 3, who = "elf_queen", run = function() game:muster { "elf" } end, say = { en = "She rings.", fr = "Elle sonne." } },
  },
  reward = BEARD_WON,
}

encounter "oak_grove" {
  name = { en = "The oldest tree", fr = "Le doyen de la forêt" },
  text = {
    en = "There is the Beard, on a bald oak who wanted moss. His bark turns axes, so have ideas. Flee now, and it is lost.",
    fr = "Voilà la Barbe, sur un chêne chauve qui rêvait de mousse. Son écorce émousse les haches : rusez. Si vous fuyez, tout est perdu.",
  },
  quest = "kings_beard", stretch = "lair",
  band = { "old_oak" },
  moves = {
    { id = "peel", name = { en = "Carve your name in his bark", fr = "Graver votre nom dans l’écorce" },
      check = { axe = true, against = "old_oak", mod = -1 },
      success = { who = "old_oak", run = function(_, oak) oak.armor = 1 end, say = {
        en = "With all your ancestors. There is little bark left.", fr = "Avec toute la généalogie. Il ne reste guère d’écorce." } },
      partial = { who = "old_oak", run = function(_, oak) oak.armor = 2 end, say = {
        en = "Initials will do.", fr = "Les initiales suffiront." } },
      failure = { hurt = "d6", say = { en = "He carves his in {name}.", fr = "Il grave le sien sur {name}." } } },
  },
  triggers = {
    { drops = "old_oak", below = "50%", who = "party", hurt = 1, say = { en = "It rains acorns.", fr = "Il pleut des glands." } },
  },
  reward = BEARD_WON,
}
