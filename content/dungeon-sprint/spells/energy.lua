spell "energy" {
  name = { en = "Energy", fr = "Énergie" },
  text = { en = "X damage; critical 2X.", fr = "X dégâts ; critique 2X." },
  damage = 1,
  critical = 2,
}
