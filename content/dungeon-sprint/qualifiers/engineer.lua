qualifier "engineer" {
  name = { en = "Engineer", fr = "Ingénieur" },
  text = { en = "Crafts things between fights, for half their price.", fr = "Fabrique des objets entre les combats, à moitié prix." },
  crafts = true,
  suits = { "mechanism" },
}
