weapon "wand" {
  name = { en = "Wand", fr = "Baguette" },
  text = { en = "Spells cost 2 less.", fr = "Les sorts coûtent 2 de moins." },
  modifies = { spell_discount = 2 },
  price = 40,
}
