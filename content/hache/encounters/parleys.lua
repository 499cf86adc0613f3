-- Other dwarves, who need talking round.

encounter "hermit" {
  name = { en = "The keeper of the gate", fr = "Le gardien de la grille" },
  text = {
    en = "A very old dwarf sits before an iron gate, on a very large chest. \"Nobody passes,\" he says. \"What's the password? I forget.\"",
    fr = "Un très vieux nain siège devant une grille, sur un très gros coffre. « On ne passe pas. C’est quoi, le mot de passe, déjà ? »",
  },
  quest = "great_keg", stretch = "parley",
  cast = { "dwarf_hermit" },
  notes = { en = "There is no password. There is a treasure in the chest, for whoever makes him cry.",
    fr = "Il n’y a pas de mot de passe. Il y a un trésor dans le coffre, pour qui le fera pleurer." },
  dilemma = { en = "How do you win him over?", fr = "Comment l’amadouer ?" },
  moves = {
    { id = "boast", name = { en = "Tell him the story of your axe", fr = "Lui conter l’histoire de votre hache" },
      check = { influence = "dwarf_hermit" },
      text = { en = "May win a treasure; risks d4 HP.", fr = "Peut valoir un trésor ; risque d4 PV." },
      success = { run = function(_, dwarf) game:find_treasure(dwarf) end, say = {
        en = "He weeps into his beard, opens the gate, and then the chest.",
        fr = "Il pleure dans sa barbe, ouvre la grille, puis le coffre." },
        steps = { { secret = true, say = {
          en = "He pulls {name} close. \"There never was a password. Don't tell the others.\"",
          fr = "Il attire {name} à lui. « Il n’y a jamais eu de mot de passe. Ne le dis pas aux autres. »" } } } },
      partial = { add = { gold = -10 }, say = {
        en = "He liked it, but a toll is a toll.",
        fr = "L’histoire lui plaît, mais un péage est un péage." } },
      failure = { hurt = "d4", say = {
        en = "That axe felled his grandfather's pear tree. He explains this with his stick, then lets you by.",
        fr = "Cette hache a abattu le poirier de son grand-père. Il l’explique à coups de canne, puis vous laisse passer." } } },
    { id = "show_off", name = { en = "Split a hair from his beard", fr = "Couper en quatre un poil de sa barbe" },
      check = { axe = true, mod = -2 },
      text = { en = "Risks gold, or d6 HP.", fr = "Risque de l’or, ou d6 PV." },
      success = { en = "Lengthwise! He bows to {name}, and opens up.", fr = "Dans la longueur ! Il salue {name}, et ouvre la grille." },
      partial = { add = { gold = -20 }, say = {
        en = "That was more than one hair. Damages are paid.",
        fr = "Il y avait plus d’un poil. On le dédommage." } },
      failure = { hurt = "d6", say = {
        en = "That was the whole beard. You get through while he is busy with {name}.",
        fr = "C’était toute la barbe. Vous passez pendant qu’il s’occupe de {name}." } } },
    { id = "guess", name = { en = "Shout passwords at him", fr = "Lui hurler des mots de passe" }, check = {},
      text = { en = "May fire everyone up; risks an ambush.", fr = "Peut galvaniser la bande ; risque une embuscade." },
      success = { who = "party", apply = "fired_up", say = { en = "\"BEER!\" It will do, he says.", fr = "« BIÈRE ! » Ça ira, dit-il." } },
      partial = { en = "He opens up to make it stop.", fr = "Il ouvre pour que ça cesse." },
      failure = { set = { alarm = true }, say = {
        en = "The whole mountain hears, except him.", fr = "Toute la montagne entend, sauf lui." } } },
  },
}

encounter "forge" {
  name = { en = "The forge in the deep", fr = "La forge des profondeurs" },
  text = {
    en = "Aunt Brunna has the only lift to the lower halls. She also has views on people who never write.",
    fr = "Tante Brunna possède le seul monte-charge vers les salles basses. Et un avis sur les gens qui n’écrivent jamais.",
  },
  quest = "great_keg", stretch = "parley",
  cast = { "dwarf_smith" },
  dilemma = { en = "How do you earn the ride?", fr = "Comment mériter le voyage ?" },
  moves = {
    { id = "flatter", name = { en = "Give her the family news", fr = "Lui donner des nouvelles de la famille" },
      check = { influence = "dwarf_smith" },
      text = { en = "May win a treasure; risks gold or 1 HP each.", fr = "Peut valoir un trésor ; peut coûter de l’or ou 1 PV chacun." },
      success = { run = function(_, dwarf) game:find_treasure(dwarf) end, say = {
        en = "{name} always was her favourite, and gets a present.",
        fr = "Elle a toujours eu un faible pour {name}, qui repart avec un cadeau." } },
      partial = { add = { gold = -10 }, say = {
        en = "She takes you down, once you have bought a set of her spoons.",
        fr = "Elle vous descend, une fois que vous lui avez acheté un service de cuillères." } },
      failure = { who = "party", hurt = 1, say = {
        en = "Somebody mentions the inheritance. You go down by the coal chute.",
        fr = "Quelqu’un parle de l’héritage. Vous descendez par la trappe à charbon." } } },
    { id = "firewood", name = { en = "Chop her firewood", fr = "Lui couper son bois" }, check = { axe = true, mod = -1 },
      text = { en = "Costs no gold; risks 1 HP each.", fr = "Ne coûte rien ; risque 1 PV chacun." },
      success = {
        en = "A winter's worth in an hour. She almost smiles.",
        fr = "Tout un hiver de bûches en une heure. Elle sourit presque.",
      },
      partial = { hurt = 1, say = {
        en = "The ride costs {name} a dozen blisters.",
        fr = "Le voyage coûte à {name} une douzaine d’ampoules." } },
      failure = { who = "party", hurt = 1, say = {
        en = "That was the lift. You go down by the coal chute.",
        fr = "C’était le monte-charge. Vous descendez par la trappe à charbon." } } },
    { id = "grindstone", name = { en = "Borrow her grindstone", fr = "Lui emprunter sa meule" }, check = { axe = true },
      text = { en = "May fire everyone up; risks d6 HP.", fr = "Peut galvaniser la bande ; risque d6 PV." },
      success = { who = "party", apply = "fired_up", say = {
        en = "At last, someone who looks after things.", fr = "Enfin quelqu’un de soigneux." } },
      partial = { hurt = 2, apply = "fired_up", say = { en = "{name} tests the edge.", fr = "{name} vérifie le fil." } },
      failure = { hurt = "d6", say = { en = "Beard and grindstone meet.", fr = "La barbe rencontre la meule." } } },
  },
}
