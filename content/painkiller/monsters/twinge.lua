monster "twinge" {
  name = { en = "Twinge", fr = "Picotement" },
  text = { en = "Small, sharp and very sure of itself.", fr = "Petit, pointu et très sûr de lui." },
  min_rank = 1,
  max_rank = 2,
}
