weapon "light_crossbow" {
  name = { en = "Light crossbow", fr = "Arbalète légère" },
  text = { en = "Ranged, one hand; reloading takes a turn.", fr = "À distance, une main ; recharger prend un tour." },
  damage = 4,
  critical = 8,
  ranged = true,
  reloads = true,
  family = "crossbow",
}
