monster "fever" {
  name = { en = "Fever", fr = "Fièvre" },
  text = { en = "It climbs and climbs, and then it breaks on you.", fr = "Elle monte, elle monte, puis retombe sur vous." },
  min_rank = 10,
  carries = { "fury" },
}
