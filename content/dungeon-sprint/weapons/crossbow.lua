weapon "crossbow" {
  name = { en = "Crossbow", fr = "Arbalète" },
  text = { en = "Ranged, two hands; reloading takes a turn.", fr = "À distance, deux mains ; recharger prend un tour." },
  damage = 5,
  critical = 10,
  hands = 2,
  ranged = true,
  reloads = true,
  family = "crossbow",
}
