weapon "unarmed" {
  name = { en = "Bare hands", fr = "Mains nues" },
  text = { en = "Always available.", fr = "Toujours disponibles." },
  damage = 2,
  critical = 4,
}
