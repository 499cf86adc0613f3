weapon "dagger" {
  name = { en = "Dagger", fr = "Dague" },
  text = { en = "Light, and deadly on a critical.", fr = "Légère, et mortelle sur un critique." },
  damage = 3,
  critical = 9,
  family = "blades",
}
