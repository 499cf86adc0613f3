monster "rabies" {
  name = { en = "Rabies", fr = "Rage" },
  text = { en = "It only wants to play.", fr = "Elle veut juste jouer." },
  min_rank = 5,
  carries = { "berserk" },
}
