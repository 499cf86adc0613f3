monster "cramp" {
  name = { en = "Cramp", fr = "Crampe" },
  text = { en = "A knot of muscle that will not let go.", fr = "Un nœud de muscles qui ne lâche rien." },
  min_rank = 2,
  max_rank = 6,
}
