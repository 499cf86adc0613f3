-- The first fight, and the ambush further down.

encounter "kobold_kitchen" {
  name = { en = "The kobolds' kitchen", fr = "La cuisine des kobolds" },
  text = {
    en = "Kobolds are stirring a cauldron of soup. They look at you, then at the recipe, then at you again.",
    fr = "Des kobolds touillent un chaudron de soupe. Ils vous regardent, consultent la recette, et vous regardent encore.",
  },
  quest = "great_keg", stretch = "skirmish",
  band = { "kobold", "kobold", "kobold", "kobold" },
  moves = {
    { id = "cauldron", name = { en = "Tip the cauldron over", fr = "Renverser le chaudron" }, check = { fast = true },
      success = { who = "foes", hurt = 2, say = { en = "Soup is served!", fr = "À la soupe !" } },
      partial = { hurt = 1, say = { en = "Everyone gets a helping, {name} too.", fr = "Tout le monde est servi, {name} aussi." },
        steps = { { who = "foes", hurt = 2 } } },
      failure = { hurt = "d4", say = { en = "It tips towards {name}. Needs salt.", fr = "Il bascule sur {name}. Ça manque de sel." } } },
  },
  reward = { add = { gold = 10 }, say = {
    en = "The ladle is silver. It comes along.",
    fr = "La louche est en argent. Elle est du voyage." } },
}

encounter "goblin_choir" {
  name = { en = "The goblin choir", fr = "La chorale gobeline" },
  text = {
    en = "Goblins are singing your clan's own drinking song. Flat, and with new words about your mother.",
    fr = "Des gobelins chantent la chanson à boire de votre clan. Faux, et avec un couplet inédit sur votre mère.",
  },
  quest = "great_keg", stretch = "skirmish",
  band = { "goblin", "goblin", "goblin", "goblin_shaman" },
  moves = {
    { id = "outsing", name = { en = "Sing it louder", fr = "Chanter plus fort" }, check = { against = "goblin" },
      success = { who = "foes", hurt = 2, say = {
        en = "The chorus brings down stalactites.",
        fr = "Le refrain décroche des stalactites." } },
      partial = { who = "foes", hurt = 1, say = { en = "A few eardrums give up.", fr = "Quelques tympans rendent les armes." } },
      failure = { hurt = 2, say = {
        en = "{name} forgets the words, and is hit by a music stand.",
        fr = "{name} oublie les paroles, et se prend un pupitre." } } },
  },
  reward = { add = { gold = 10 }, say = {
    en = "They had passed the hat round. How kind.",
    fr = "Ils avaient fait la quête. C’est gentil." } },
}

encounter "chance_meeting" {
  name = { en = "A narrow tunnel", fr = "Un tunnel étroit" },
  text = {
    en = "Someone is coming the other way, and one side will have to back up. Dwarves do not back up.",
    fr = "Quelqu’un arrive en face, et il faudra bien que l’un des deux recule. Un nain ne recule pas.",
  },
  stretch = "skirmish",
  steps = { function() game:muster(game:wandering_band()) end },
  reward = { add = { gold = 10 }, say = { en = "Right of way is settled, with costs.", fr = "La priorité est établie, frais compris." } },
}

local OLD_ENEMY = {
  en = "{1} would know that smell anywhere. {2}! The feud is older than the mountain.",
  fr = "{1} reconnaîtrait cette odeur entre mille. {2} ! La querelle est plus vieille que la montagne.",
}

local PRICKLES = { en = "{1}'s beard prickles. It is never wrong.", fr = "{1} sent sa barbe picoter. Elle ne se trompe jamais." }

encounter "old_enemies" {
  name = { en = "Old enemies", fr = "Vieilles connaissances" },
  text = {
    en = "The gallery is dark, quiet and full of handy pillars. It would be a wonderful place for an ambush.",
    fr = "La galerie est sombre, silencieuse et pleine de piliers bien pratiques. L’endroit rêvé pour une embuscade.",
  },
  stretch = "ambush",
  ambush = true,
  notes = { en = "The nemesis of one of the dwarves waits behind the pillars. Only an enchanted weapon gives warning.",
    fr = "La némésis d’un des nains attend derrière les piliers. Seule une arme enchantée donne l’alerte." },
  steps = {
    { who = "random", run = function(_, dwarf)
      if not dwarf or dwarf.kind ~= "dwarf" then
        return game:muster(game:wandering_band())
      end
      game:whisper(dwarf, PRICKLES, dwarf)
      local band = game:wandering_band(dwarf.nemesis)
      game:muster(band)
      game:narrate(OLD_ENEMY, dwarf, game:type_name(game:definition("foe", band[1]).type))
    end },
  },
  reward = { add = { gold = 20 }, say = {
    en = "One more line is crossed out in the book of grudges. Only four hundred pages to go.",
    fr = "Une ligne de rayée dans le livre des rancunes. Plus que quatre cents pages." } },
}
