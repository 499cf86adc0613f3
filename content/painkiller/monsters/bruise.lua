monster "bruise" {
  name = { en = "Bruise", fr = "Ecchymose" },
  text = { en = "It turns a new colour each time you hit it.", fr = "Elle change de couleur à chaque coup." },
  min_rank = 1,
  max_rank = 3,
}
