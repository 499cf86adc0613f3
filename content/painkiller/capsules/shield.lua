capsule "shield" {
  name = { en = "Shield", fr = "Bouclier" },
  text = {
    en = "Add your defense dice to a shield that absorbs hits.",
    fr = "Ajoutez vos dés de défense à un bouclier qui absorbe les coups.",
  },
  says = { en = "{1} braces.", fr = "{1} se protège." },
  target = "self",
  use = function(self, user) user:add_shield(user:roll(user.defense, self.name)) end,
  describe = function(_, user)
    return game:text({ en = "Add {1}d{2} to your shield.", fr = "Ajouter {1}d{2} à votre bouclier." }, user.defense, user:faces())
  end,
}
