local attempt = require "encounters.attempt"

encounter "scything_blades" {
  name = { en = "The corridor of blades", fr = "Le couloir des lames" },
  text = { en = "Blades swing from wall to wall, keeping perfect time. Behind a grille, the gears that drive them tick away.",
    fr = "Des lames balaient le couloir avec une régularité parfaite. Derrière une grille cliquettent les rouages qui les animent." },
  sign = { en = "A slow, steady ticking.", fr = "Un tic-tac lent et régulier." },
  notes = { en = "Running costs 2 HP on a failure. Jamming the gears frees a sword, or costs 1d4+1 HP.",
    fr = "Courir coûte 2 PV en cas d’échec. Bloquer les rouages libère une épée, ou coûte 1d4+1 PV." },
  fields = { prize = { "id", "The blade that comes loose.", of = "weapon", default = "sword" } },
  room = "trap",
  steps = { { who = "leader", secret = true, say = {
    en = "{name} notices that one blade is loose, and a good one. Jamming the gears would shake it off.",
    fr = "{name} remarque qu’une lame branle, et une belle. Bloquer les rouages la ferait tomber." },
  }, { ask = { en = "How do you get through?", fr = "Comment passer ?" }, options = {
    { id = "run", name = { en = "Run", fr = "Courir" }, text = { en = "Movement, for everyone.", fr = "Mouvement, pour tous." },
      who = "party", check = { characteristic = "movement", mod = 3, qualifier = "speed" }, failure = { hurt = 2 } },
    attempt { id = "jam", name = { en = "Jam the gears", fr = "Bloquer les rouages" },
      text = { en = "Dexterity, for one.", fr = "Adresse, pour un seul." },
      check = { characteristic = "dexterity", qualifier = "mechanism" },
      success = { say = { en = "The blades shudder and stop. One comes loose.",
        fr = "Les lames hoquettent et s’arrêtent. L’une se détache." },
        run = function(scene, hero)
          if scene.prize then
            hero:find(scene.prize)
          end
        end },
      failure = { say = { en = "The gears bite {name}’s hand.", fr = "{name} se fait happer la main par les rouages." }, hurt = "1d4+1" } },
  } } },
}

encounter "spore_garden" {
  name = { en = "The spore garden", fr = "Le jardin de spores" },
  text = { en = "Mushrooms as tall as doors glow a gentle blue. The air is thick, sweet, and keen for you to lie down.",
    fr = "Des champignons hauts comme des portes luisent d’un bleu très doux. L’air est épais, sucré, et vous invite à vous allonger." },
  sign = { en = "A soft blue glow.", fr = "Une douce lueur bleue." },
  notes = { en = "The spores are the trap: Strength +4 or 2 HP. A body at the far end holds a consumable.",
    fr = "Le piège, ce sont les spores : Force +4 ou 2 PV. Au fond, un corps cache un consommable." },
  room = "trap",
  steps = {
    { who = "party", check = { characteristic = "strength", mod = 4, qualifier = "endurance" },
      failure = { say = { en = "{name} coughs up blue dust.", fr = "{name} crache de la poussière bleue." }, hurt = 2 } },
    { say = { en = "A sleeper who never woke has no more use for this.", fr = "Un dormeur jamais réveillé n’aura plus besoin de ceci." },
      run = function() game:treasure("consumable") end },
  },
}

encounter "chasm" {
  name = { en = "The chasm", fr = "Le gouffre" },
  text = { en = "The floor stops. On a ledge halfway across, a skeleton hugs a fat purse.",
    fr = "Le sol s’arrête net. Sur une corniche, à mi-chemin, un squelette serre une bourse bien ronde." },
  sign = { en = "Your steps echo for a long, long time.", fr = "Vos pas résonnent très, très longtemps." },
  notes = { en = "The purse is real: 20 gold for each depth. So is the fall: 1d6.",
    fr = "La bourse est bien réelle : 20 or par profondeur. La chute aussi : 1d6." },
  room = "trap",
  steps = { { ask = { en = "Is the purse worth it?", fr = "La bourse en vaut-elle la peine ?" }, options = {
    attempt { id = "leap", name = { en = "Leap", fr = "Sauter" }, text = { en = "Movement, for one.", fr = "Mouvement, pour un seul." },
      check = { characteristic = "movement", qualifier = "speed", difficulty = "hard" },
      success = function() game:treasure(20 * game.depth) end,
      failure = { say = { en = "{name} finds a lower ledge, the hard way.", fr = "{name} trouve une corniche plus bas, à ses dépens." },
        hurt = "1d6" } },
    { id = "skirt", name = { en = "Go round", fr = "Contourner" },
      say = { en = "The skeleton grins. It said the same, at first.", fr = "Le squelette sourit. Lui aussi disait cela, au début." } },
  } } },
}

encounter "talking_door" {
  name = { en = "The talking door", fr = "La porte qui parle" },
  text = { en = "A bronze face in a door clears its throat. It has had four hundred years to work on its riddle.",
    fr = "Dans une porte, un visage de bronze s’éclaircit la voix. Il peaufine son énigme depuis quatre cents ans." },
  sign = { en = "Someone is muttering in rhyme.", fr = "Quelqu’un marmonne en vers." },
  notes = { en = "The answer is “a door”. It always is. A wrong one burns everybody for 2.",
    fr = "La réponse est « une porte ». Comme toujours. Une erreur brûle tout le monde pour 2." },
  room = "trap", depths = { 2, 3 },
  steps = { { ask = { en = "What do you answer?", fr = "Que répondez-vous ?" }, options = {
    attempt { id = "think", name = { en = "Solve it", fr = "Réfléchir" }, text = { en = "Mental, for one.", fr = "Mental, pour un seul." },
      check = { characteristic = "mental", qualifier = "wits" },
      success = { say = { en = "The door sulks, and spits out the prize.", fr = "La porte boude, et crache la récompense." },
        run = function() game:treasure("consumable") end },
      failure = { say = { en = "“Wrong!” it crows, and breathes fire.", fr = "« Faux ! » jubile-t-elle en crachant le feu." },
        who = "party", hurt = 2 } },
    attempt { id = "bash", name = { en = "Break it down", fr = "L’enfoncer" },
      text = { en = "Strength, for one.", fr = "Force, pour un seul." },
      check = { characteristic = "strength", qualifier = "force" },
      success = { en = "“Also accepted,” says the door, from the floor.", fr = "« Réponse acceptée », souffle la porte, par terre." },
      failure = { say = { en = "It opens at the last moment.", fr = "Elle s’ouvre au dernier moment." }, hurt = 3 } },
  } } },
}
