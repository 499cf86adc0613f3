monster "relapse" {
  name = { en = "Relapse", fr = "Rechute" },
  text = { en = "You thought that it was over.", fr = "Vous pensiez en avoir fini." },
  min_rank = 8,
  carries = { "regenerate" },
}
