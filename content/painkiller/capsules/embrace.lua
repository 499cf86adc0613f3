capsule "embrace" {
  name = { en = "Embrace", fr = "Accolade" },
  text = {
    en = "The foe’s pain drops to 0, and it heals 10% of its max HP.",
    fr = "La douleur de l’adversaire retombe à 0, et il récupère 10 % de ses PV max.",
  },
  says = { en = "{1} embraces {2}, whose pain melts away.", fr = "{1} serre {2} dans ses bras, et sa douleur s’évanouit." },
  once = true,
  use = function(_, _, foe)
    foe.pain = 0
    foe:heal(foe:share(10))
  end,
}
