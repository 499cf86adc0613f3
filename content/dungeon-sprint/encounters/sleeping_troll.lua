local attempt = require "encounters.attempt"

encounter "sleeping_troll" {
  name = { en = "The sleeping troll", fr = "Le troll endormi" },
  text = { en = "A troll snores across the only way through, with a strongbox for a pillow.",
    fr = "Un troll ronfle en travers du seul passage, un coffre en guise d’oreiller." },
  foes = { "troll" },
  notes = { en = "The box holds 60 gold. Two bats hang overhead, and drop when the troll is down to half.",
    fr = "Le coffre contient 60 or. Deux chauves-souris pendent au plafond, et tombent quand le troll est à moitié." },
  steps = { { ask = { en = "What do you do?", fr = "Que faites-vous ?" }, options = {
    attempt { id = "steal", name = { en = "Steal the box", fr = "Voler le coffre" }, text = { en = "Dexterity −3.", fr = "Adresse −3." },
      check = { characteristic = "dexterity", mod = -3, qualifier = "finesse", difficulty = "hard" },
      success = { say = { en = "{name} swaps it for a rock: 60 gold.", fr = "{name} l’échange contre un caillou : 60 or." },
        add = { gold = 60 }, leave = true },
      failure = { say = { en = "The snoring stops.", fr = "Le ronflement s’arrête." }, set = { opening = "alert" } } },
    { id = "strike", name = { en = "Strike first", fr = "Frapper d’abord" }, set = { opening = "surprise" } },
    { id = "tiptoe", name = { en = "Tiptoe past", fr = "Passer sans bruit" }, leave = "fled" },
  } } },
  triggers = { { drops = "foes", below = "50%", say = { en = "Its howl brings down the bats.",
    fr = "Son hurlement décroche les chauves-souris." },
    spawn = { { "bat", count = 2 } } } },
  on_fall = function(_, fall)
    if fall.creature.definition.id == "troll" then
      game:treasure(60)
    end
  end,
}
