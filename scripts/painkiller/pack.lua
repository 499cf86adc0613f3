pack "painkiller" {
  game = "painkiller",
  name = "PAINKILLER",
  text = {
    en = "A solo run of dice duels, where the pain you take is your best weapon. By teegre.",
    fr = "Une série de duels aux dés, en solo, où la douleur subie est votre meilleure arme. De teegre.",
  },
}
