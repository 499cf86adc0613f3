monster "sting" {
  name = { en = "Sting", fr = "Dard" },
  text = { en = "The wound is nothing; the venom is the thing.", fr = "La piqûre n’est rien, tout est dans le venin." },
  min_rank = 4,
  max_rank = 7,
  carries = { "poison" },
}
