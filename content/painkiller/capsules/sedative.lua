capsule "sedative" {
  name = { en = "Sedative", fr = "Calmant" },
  text = { en = "The foe’s pain drops to 0.", fr = "La douleur de l’adversaire retombe à 0." },
  says = { en = "{1} sedates {2}, whose pain is gone.", fr = "{1} administre un calmant : {2} n’a plus mal." },
  use = function(_, _, foe) foe.pain = 0 end,
}
