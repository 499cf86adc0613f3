consumable "potion" {
  name = { en = "Potion", fr = "Potion" },
  aliases = { "potion de soin" },
  text = { en = "Heals 5 + 1d4.", fr = "Rend 5 + 1d4 PV." },
  heals = "5+1d4",
  frequency = 16,
}
