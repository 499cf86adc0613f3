capsule "steroids" {
  name = { en = "Steroids", fr = "Stéroïdes" },
  text = {
    en = "For this fight, you roll twice your attack dice, and more with each level gained.",
    fr = "Pour ce combat, vos dés d’attaque sont doublés, et plus encore à chaque niveau gagné.",
  },
  says = { en = "{1} swells with muscle.", fr = "{1} se gonfle de muscles." },
  target = "self",
  once = true,
  modifies = { dice_factor = 1 },
  upgrade = function(self)
    self.upgrades = self.upgrades + 1
    self.modifies.dice_factor = (self.modifies.dice_factor or 0) + 1
  end,
}
