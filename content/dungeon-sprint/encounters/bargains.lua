-- Finds that have a price: gold, blood, or what the party carries.

local attempt = require "encounters.attempt"
local barter = require "encounters.barter"

local WHAT_NOW = { en = "What do you do?", fr = "Que faites-vous ?" }

local function one_treasure()
  game:offer_treasure(1)
end

encounter "witchs_still" {
  name = { en = "The witch’s still", fr = "L’alambic de la sorcière" },
  text = { en = "She will distil anything. “It all tastes of plum in the end.”",
    fr = "Elle distille n’importe quoi. « À la fin, tout a goût de prune. »" },
  sign = { en = "Bubbling, and a hiccup.", fr = "Des glouglous, et un hoquet." },
  room = "find",
  steps = { { ask = WHAT_NOW, options = {
    barter(2, { id = "distil", name = { en = "Distil", fr = "Distiller" },
      text = { en = "2 consumables: +3 HP for a hero, for good.", fr = "2 consommables : +3 PV à un héros, pour de bon." },
      steps = { { who = "choose", say = { en = "{name} grows a second liver.", fr = "Il pousse à {name} un second foie." },
        run = function(_, hero)
          hero.max_hp = hero.max_hp + 3
          hero:heal(3)
        end } } }),
    { id = "sniff", name = { en = "Breathe the fumes", fr = "Humer les vapeurs" },
      text = { en = "2 HP for everyone.", fr = "2 PV pour chacun." }, who = "party", heal = 2 },
  } } },
}

encounter "wishing_well" {
  name = { en = "The wishing well", fr = "Le puits aux souhaits" },
  text = { en = "A voice from the bottom reads out its rates.", fr = "Du fond, une voix récite ses tarifs." },
  sign = { en = "A splash, and someone counting.", fr = "Un plouf, et quelqu’un qui compte." },
  room = "find",
  steps = { { ask = WHAT_NOW, options = {
    { id = "wish", name = { en = "Make a wish", fr = "Faire un vœu" },
      text = { en = "40 gold: a treasure, of its choosing.", fr = "40 or : un trésor, à son idée." },
      needs = { gold = 40, gear = true }, add = { gold = -40 }, run = one_treasure },
    attempt { id = "dive", name = { en = "Climb down", fr = "Y descendre" },
      text = { en = "Strength −3, for one: 30 gold, or a fall.", fr = "Force −3, pour un seul : 30 or, ou la chute." },
      check = { characteristic = "strength", mod = -3, qualifier = "force" },
      success = function() game:treasure(30) end,
      failure = { say = { en = "{name} wishes for a rope.", fr = "{name} souhaite une corde." }, hurt = 4 } },
    { id = "leave", name = { en = "Walk on", fr = "Passer son chemin" } },
  } } },
}

encounter "dying_knight" {
  name = { en = "The dying knight", fr = "Le chevalier mourant" },
  text = { en = "He has been at his last words since Thursday, and his throat is dry.",
    fr = "Il en est à ses dernières paroles depuis jeudi, et il a la gorge sèche." },
  sign = { en = "A speech, with groans.", fr = "Un discours, entrecoupé de râles." },
  room = "find",
  steps = { { ask = WHAT_NOW, options = {
    barter(2, { id = "nurse", name = { en = "Nurse him", fr = "Le soigner" },
      text = { en = "2 consumables: his heirloom.", fr = "2 consommables : son trésor de famille." },
      say = { en = "He recovers, a little put out.", fr = "Il guérit, un peu vexé." }, steps = { one_treasure } }),
    { id = "listen", name = { en = "Hear him out", fr = "L’écouter jusqu’au bout" },
      text = { en = "+2 on a hero’s rolls next fight.", fr = "+2 aux jets d’un héros au prochain combat." },
      who = "choose", apply = "blessed", say = { en = "Only {name} stays awake.", fr = "Il n’y a que {name} pour ne pas s’endormir." } },
    { id = "rob", name = { en = "Inherit early", fr = "Hériter d’avance" },
      text = { en = "30 gold, and a token for the GM.", fr = "30 or, et un jeton pour le MJ." }, add = { gold = 30, misfortune = 1 } },
  } } },
}

---@param characteristic string
---@return function
local function train(characteristic)
  return function(_, hero)
    hero["full_" .. characteristic] = hero["full_" .. characteristic] + 1
    hero:recover(characteristic)
  end
end

encounter "hermit" {
  name = { en = "The hermit", fr = "L’ermite" },
  text = { en = "Thirty years of silence have taught him one thing, and he teaches it with a stick: 4 HP for a point, for good.",
    fr = "Trente ans de silence lui ont appris une chose, qu’il enseigne au bâton : 4 PV pour un point, définitif." },
  sign = { en = "A thwack, then “Again.”", fr = "Un coup sec, puis : « Encore. »" },
  room = "find",
  steps = { { ask = { en = "Which lesson?", fr = "Quelle leçon ?" }, needs = { detailed = true },
    when = function(_, pupil) return pupil end, options = {
    { id = "strength", name = { en = "Strength", fr = "Force" }, who = "choose", hurt = 4, run = train("strength") },
    { id = "movement", name = { en = "Movement", fr = "Mouvement" }, who = "choose", hurt = 4, run = train("movement") },
    { id = "dexterity", name = { en = "Dexterity", fr = "Adresse" }, who = "choose", hurt = 4, run = train("dexterity") },
    { id = "mental", name = { en = "Mental", fr = "Mental" }, who = "choose", hurt = 4, run = train("mental") },
    { id = "leave", name = { en = "Stay ignorant", fr = "Rester ignorants" } },
  } } },
}

encounter "lost_property" {
  name = { en = "Lost property", fr = "Les objets trouvés" },
  text = { en = "A ghoul in oversleeves keeps all that adventurers leave behind. “Can you describe the item?”",
    fr = "Une goule en manchettes garde tout ce que laissent les aventuriers. « Pouvez-vous décrire l’objet ? »" },
  sign = { en = "A rubber stamp, thumping.", fr = "Des coups de tampon." },
  room = "find", depths = { 2, 3 },
  steps = { { ask = WHAT_NOW, options = {
    attempt { id = "bluff", name = { en = "“Shiny”", fr = "« Ça brille »" },
      text = { en = "Mental −6, for one: a treasure, or a bite.", fr = "Mental −6, pour un seul : un trésor, ou une morsure." },
      check = { characteristic = "mental", mod = -6, qualifier = "charm", difficulty = "hard" },
      success = one_treasure,
      failure = { say = { en = "She takes a deposit out of {name}.", fr = "Elle prélève une caution sur {name}." }, hurt = 5 } },
    { id = "modest", name = { en = "“A potion”", fr = "« Une potion »" },
      text = { en = "There is always one.", fr = "Il y en a toujours une." }, give = "potion" },
  } } },
}

encounter "picnic" {
  name = { en = "The picnic spot", fr = "L’aire de pique-nique" },
  text = { en = "A table, two benches and a view of the abyss. All that it lacks is the picnic.",
    fr = "Une table, deux bancs et vue sur l’abîme. Il ne manque que le pique-nique." },
  sign = { en = "A signpost with a little fork on it.", fr = "Un panneau orné d’une petite fourchette." },
  room = "find",
  steps = { { ask = WHAT_NOW, options = {
    barter(2, { id = "feast", name = { en = "Feast", fr = "Festoyer" },
      text = { en = "2 consumables: all heal 5, and roll at +2 next fight.",
        fr = "2 consommables : 5 PV à tous, et +2 au prochain combat." },
      steps = { { who = "party", heal = 5, apply = "blessed" } } }),
    { id = "sit", name = { en = "Admire the view", fr = "Admirer la vue" },
      text = { en = "2 HP for everyone.", fr = "2 PV pour chacun." }, who = "party", heal = 2 },
  } } },
}
