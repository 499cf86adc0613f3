-- What is in the way, and what is worth the detour.

encounter "mine_cart" {
  name = { en = "The mine cart", fr = "Le wagonnet" },
  text = {
    en = "The cart was an excellent idea until the brake came off. Ahead, the rails end at a wall of planks.",
    fr = "Le wagonnet était une excellente idée, jusqu’à ce que le frein reste dans la main. Droit devant : un mur de planches.",
  },
  quest = "great_keg", stretch = "obstacle",
  dilemma = { en = "Quick, what now?", fr = "Vite, que faire ?" },
  moves = {
    { id = "points", name = { en = "Lean out and throw the points", fr = "Se pencher pour changer l’aiguillage" }, check = { fast = true },
      text = { en = "May earn gold; risks 2 HP each.", fr = "Peut rapporter de l’or ; risque 2 PV chacun." },
      success = { add = { gold = 20 }, say = {
        en = "The cart rolls to a gentle stop in a heap of gold ore.",
        fr = "Le wagonnet s’arrête en douceur dans un tas de minerai d’or." } },
      partial = { hurt = 1, say = { en = "{name} throws the lever, by nose.", fr = "{name} actionne le levier, avec le nez." } },
      failure = { who = "party", hurt = 2, say = { en = "They were very good planks.", fr = "C’étaient de très bonnes planches." } } },
    { id = "ram", name = { en = "Stand in front, axe first", fr = "Se mettre à l’avant, hache levée" }, check = { axe = true, fast = true },
      text = { en = "Risks 2 HP each.", fr = "Risque 2 PV chacun." },
      success = { en = "{name} opens the wall like a letter.", fr = "{name} ouvre le mur comme une enveloppe." },
      partial = { hurt = 2, say = { en = "The hole is exactly the shape of {name}.", fr = "Le trou a exactement la forme de {name}." } },
      failure = { who = "party", hurt = 2, say = { en = "They were very good planks.", fr = "C’étaient de très bonnes planches." } } },
    { id = "ballast", name = { en = "Jam the wheels with coins", fr = "Coincer les roues avec des pièces" },
      check = {}, needs = { gold = 10 },
      text = { en = "Risks only gold.", fr = "Ne risque que de l’or." },
      success = { en = "One coin does it, and {name} gets it back.", fr = "Une seule suffit, et {name} la récupère." },
      partial = { add = { gold = -10 }, say = { en = "You stop on a sixpence. Several.", fr = "Le freinage est un peu cher." } },
      failure = { add = { gold = -30 }, say = { en = "The rails are now gilded.", fr = "Les rails sont désormais plaqués or." } } },
  },
}

encounter "mushrooms" {
  name = { en = "The mushroom wood", fr = "La forêt de champignons" },
  text = {
    en = "Mushrooms as tall as houses fill the cave. Some of them are snoring, and there are bones underneath.",
    fr = "La grotte est pleine de champignons hauts comme des maisons. Certains ronflent, et il y a des os dessous.",
  },
  quest = "great_keg", stretch = "obstacle",
  dilemma = { en = "How do you get through?", fr = "Comment traverser ?" },
  moves = {
    { id = "tiptoe", name = { en = "Lead the way on tiptoe", fr = "Ouvrir la marche à pas de loup" }, check = { fast = true },
      text = { en = "May earn gold; risks a fight.", fr = "Peut rapporter de l’or ; risque un combat." },
      success = { add = { gold = 20 }, say = {
        en = "Not a sound. {name} even borrows a purse from the bones.",
        fr = "Pas un bruit. {name} emprunte même une bourse aux ossements." } },
      partial = { hurt = 1, say = {
        en = "{name} holds in a sneeze. Something pops.",
        fr = "{name} retient un éternuement. Quelque chose claque." } },
      failure = { run = function() game:muster { "skeleton", "skeleton" } end, say = {
        en = "{name} treads on a foot. Its owner sits up.",
        fr = "{name} marche sur un pied. Son propriétaire se redresse." } } },
    { id = "clear", name = { en = "Cut a road", fr = "Tailler une route" }, check = { axe = true, mod = -1 },
      text = { en = "Risks 2 HP each.", fr = "Risque 2 PV chacun." },
      success = { en = "A straight road, and omelette for a year.", fr = "Une route bien droite, et de l’omelette pour un an." },
      partial = { hurt = 2, say = {
        en = "{name} breathes the spores, and loses a fight with a pink rock.",
        fr = "{name} respire les spores, et perd un duel contre un rocher rose." } },
      failure = { who = "party", hurt = 2, say = {
        en = "That one was the exploding kind.",
        fr = "Celui-là était de l’espèce qui explose." } } },
  },
}

local function loot(_, dwarf) game:find_treasure(dwarf) end

encounter "strongroom" {
  name = { en = "The strongroom", fr = "La chambre forte" },
  text = {
    en = "A chest stands alone in a shaft of light. It is obviously trapped. It is also obviously a chest.",
    fr = "Un coffre trône seul dans un rai de lumière. C’est évidemment un piège. Mais c’est évidemment un coffre.",
  },
  quest = "great_keg", stretch = "treasure",
  dilemma = { en = "How do you open it?", fr = "Comment l’ouvrir ?" },
  prize = { add = { gold = 40 } },
  moves = {
    { id = "disarm", name = { en = "Disarm the trap", fr = "Désamorcer le piège" }, check = {},
      text = { en = "The whole hoard, and likely wounds.", fr = "Tout le magot, et sans doute des plaies." },
      success = { add = { gold = 60 }, run = loot, say = {
        en = "Shoddy elf work. It is all yours.",
        fr = "Du travail d’elfe. Tout est à vous." } },
      partial = { hurt = 2, add = { gold = 60 }, run = loot, say = {
        en = "{name} finds eleven of the twelve needles.",
        fr = "{name} trouve onze aiguilles sur douze." } },
      failure = { hurt = "d4", add = { gold = 20 }, say = {
        en = "The chest blows up. You comb some coins out of {name}.",
        fr = "Le coffre explose. On récupère quelques pièces en peignant {name}." } } },
    { id = "split", name = { en = "Use the dwarven key", fr = "Employer la clef naine" }, check = { axe = true },
      text = { en = "Fewer wounds; risks the treasure.", fr = "Moins de plaies ; risque le trésor." },
      success = { add = { gold = 40 }, run = loot, say = {
        en = "Half a trap does nothing.",
        fr = "Une moitié de piège, ça ne marche pas." } },
      partial = { add = { gold = 30 }, say = {
        en = "The gold is fine. The rest used to be priceless.",
        fr = "L’or n’a rien. Le reste était inestimable." } },
      failure = { hurt = "d6", add = { gold = 20 }, say = {
        en = "The chest blows up. You comb some coins out of {name}.",
        fr = "Le coffre explose. On récupère quelques pièces en peignant {name}." } } },
  },
}

encounter "tomb" {
  name = { en = "The tomb of the taxman", fr = "Le tombeau du percepteur" },
  text = {
    en = "He was buried with everything that he ever collected, and he is still holding on to it.",
    fr = "On l’a enterré avec tout ce qu’il avait perçu, et il s’y cramponne encore.",
  },
  quest = "great_keg", stretch = "treasure",
  dilemma = { en = "How do you claim your refund?", fr = "Comment obtenir un remboursement ?" },
  prize = { add = { gold = 40 } },
  moves = {
    { id = "swap", name = { en = "Swap the sack for a sack of gravel", fr = "Troquer son sac contre du gravier" }, check = { fast = true },
      text = { en = "The whole hoard; risks a bite or a fight.", fr = "Tout le magot ; risque morsure ou combat." },
      success = { add = { gold = 60 }, run = loot, say = {
        en = "He hugs the gravel, content.",
        fr = "Il serre le gravier contre lui, ravi." } },
      partial = { hurt = 2, add = { gold = 60 }, run = loot, say = {
        en = "He bites {name}, out of habit.",
        fr = "Il mord {name}, par habitude." } },
      failure = { add = { gold = 30 }, run = function() game:muster { "skeleton", "skeleton" } end, say = {
        en = "He rings for the bailiffs.",
        fr = "Il sonne les huissiers." } } },
    { id = "deduct", name = { en = "Deduct his arms", fr = "Lui prélever les bras à la source" }, check = { axe = true },
      text = { en = "Risks the treasure, or a fight.", fr = "Risque le trésor, ou un combat." },
      success = { add = { gold = 40 }, run = loot, say = { en = "The account is closed.", fr = "Le dossier est clos." } },
      partial = { add = { gold = 30 }, say = {
        en = "The sack splits too, and half of it rolls down a crack.",
        fr = "Le sac se fend aussi, et la moitié file dans une crevasse." } },
      failure = { add = { gold = 30 }, run = function() game:muster { "skeleton", "skeleton" } end, say = {
        en = "He rings for the bailiffs.",
        fr = "Il sonne les huissiers." } } },
  },
}
