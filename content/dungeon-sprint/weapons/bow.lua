weapon "bow" {
  name = { en = "Bow", fr = "Arc" },
  text = { en = "Ranged, two hands.", fr = "À distance, deux mains." },
  damage = 4,
  critical = 8,
  hands = 2,
  ranged = true,
  family = "bow",
}
