weapon "shield" {
  name = { en = "Wooden shield", fr = "Bouclier en bois" },
  aliases = { "bouclier" },
  text = { en = "+3 to block and parry.", fr = "+3 au blocage et à la parade." },
  modifies = { block_bonus = 3, parry_bonus = 3 },
}
