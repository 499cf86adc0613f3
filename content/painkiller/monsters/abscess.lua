monster "abscess" {
  name = { en = "Abscess", fr = "Abcès" },
  text = { en = "Swollen, ticking, and about to burst.", fr = "Il enfle, il palpite, il va éclater." },
  min_rank = 4,
  max_rank = 14,
  carries = { "bomb" },
}
