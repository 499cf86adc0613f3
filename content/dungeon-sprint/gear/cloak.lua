gear "cloak" {
  name = { en = "Cloak", fr = "Cape" },
  text = { en = "+3 to sneak.", fr = "+3 en furtivité." },
  modifies = { sneak_bonus = 3 },
  price = 30,
}
