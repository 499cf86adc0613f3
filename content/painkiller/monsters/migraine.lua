monster "migraine" {
  name = { en = "Migraine", fr = "Migraine" },
  text = { en = "It pounds on, with no tricks and no mercy.", fr = "Elle cogne sans ruse et sans pitié." },
  min_rank = 4,
}
