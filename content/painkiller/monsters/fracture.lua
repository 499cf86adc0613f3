monster "fracture" {
  name = { en = "Fracture", fr = "Fracture" },
  text = { en = "Nothing that you hide behind stays whole.", fr = "Rien de ce qui vous abrite ne reste entier." },
  min_rank = 7,
  carries = { "demolition" },
}
