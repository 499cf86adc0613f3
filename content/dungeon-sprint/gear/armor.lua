gear "light_armor" {
  name = { en = "Light armour", fr = "Armure légère" },
  text = { en = "1 less damage; −1 Movement and Dexterity.", fr = "1 dégât de moins ; −1 en Mouvement et en Adresse." },
  modifies = { armor = 1, movement = -1, dexterity = -1 },
  price = 50,
}

gear "heavy_armor" {
  name = { en = "Heavy armour", fr = "Armure lourde" },
  text = { en = "2 less damage; −2 Movement and Dexterity.", fr = "2 dégâts de moins ; −2 en Mouvement et en Adresse." },
  modifies = { armor = 2, movement = -2, dexterity = -2 },
  price = 90,
}
