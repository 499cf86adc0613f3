monster "phantom" {
  name = { en = "Phantom Limb", fr = "Membre fantôme" },
  text = { en = "Strike it, and the pain may well be yours.", fr = "Frappez-le : c’est peut-être vous qui aurez mal." },
  min_rank = 11,
  carries = { "mirror" },
}
