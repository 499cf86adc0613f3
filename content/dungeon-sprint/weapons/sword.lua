weapon "sword" {
  name = { en = "Sword", fr = "Glaive" },
  text = { en = "Plain, and leaves a hand free.", fr = "Simple, et laisse une main libre." },
  damage = 4,
  critical = 8,
  family = "blades",
}
