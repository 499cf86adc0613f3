monster "quack" {
  name = { en = "Quack", fr = "Charlatan" },
  text = { en = "He soothes your pain, just when you needed it.", fr = "Il calme votre douleur, juste quand elle allait servir." },
  min_rank = 6,
  carries = { "sedative" },
}
