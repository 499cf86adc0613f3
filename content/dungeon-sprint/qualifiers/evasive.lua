qualifier "evasive" {
  name = { en = "Evasive", fr = "Évasif" },
  text = { en = "+3 to dodge.", fr = "+3 aux esquives." },
  modifies = { dodge_bonus = 3 },
  suits = { "speed" },
}
