monster "dentist" {
  name = { en = "Dentist", fr = "Dentiste" },
  text = { en = "“This will not hurt a bit.”", fr = "« Vous ne sentirez rien. »" },
  min_rank = 5,
  carries = { "steroids" },
}
