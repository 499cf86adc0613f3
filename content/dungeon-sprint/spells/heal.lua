spell "heal" {
  name = { en = "Heal", fr = "Soin" },
  text = { en = "Gives back 2X HP.", fr = "Rend 2X PV." },
  target = "friend",
  heals = 2,
}
