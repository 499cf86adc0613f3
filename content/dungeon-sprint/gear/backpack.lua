gear "backpack" {
  name = { en = "Backpack", fr = "Sac à dos" },
  aliases = { "sac" },
  text = { en = "A third weapon, and any number of consumables.", fr = "Une troisième arme, et des consommables à volonté." },
  modifies = { weapon_slots = 1, item_slots = 9999 },
  price = 30,
}
