pack "hache" {
  game = "hache",
  name = "Hache / Pas Hache",
  text = {
    en = "Dwarves with one score, two dice and a great thirst. By Bruno Bord.",
    fr = "Des nains, un seul score, deux dés et une grande soif. De Bruno Bord.",
  },
}
