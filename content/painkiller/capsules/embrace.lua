capsule "embrace" {
  name = { en = "Embrace", fr = "Accolade" },
  text = {
    en = "The foe’s pain drops to 0, and it heals {percent}% of its max HP.",
    fr = "La douleur de l’adversaire retombe à 0, et il récupère {percent} % de ses PV max.",
  },
  says = { en = "{1} embraces {2}, whose pain melts away.", fr = "{1} serre {2} dans ses bras, et sa douleur s’évanouit." },
  once = true,
  fields = { percent = 10 },
  use = function(self, user, foe)
    foe.pain = 0
    foe:heal(foe:share(self.percent), user)
  end,
}
