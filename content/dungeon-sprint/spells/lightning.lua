spell "lightning" {
  name = { en = "Lightning", fr = "Foudre" },
  text = { en = "2X damage to the nearest foe; critical 3X.", fr = "2X dégâts à l’ennemi le plus proche ; critique 3X." },
  target = "nearest",
  damage = 2,
  critical = 3,
}
