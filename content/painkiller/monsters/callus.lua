monster "callus" {
  name = { en = "Callus", fr = "Durillon" },
  text = { en = "It has grown thick from being hit.", fr = "À force de coups, il s’est fait une peau épaisse." },
  min_rank = 5,
  max_rank = 12,
  carries = { "wall" },
}
