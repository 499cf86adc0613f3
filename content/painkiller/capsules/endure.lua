capsule "endure" {
  name = { en = "Endure", fr = "Endurer" },
  text = {
    en = "The next hit that gets past your shield takes no HP, but gives its pain.",
    fr = "Le prochain coup qui passe votre bouclier ne retire aucun PV, mais la douleur reste.",
  },
  says = { en = "{1} prepares to endure.", fr = "{1} serre les dents." },
  target = "self",
  once = true,
  on_damaged = function(self, damage)
    damage.amount = 0
    game:say({ en = "{1} endures the hit, and loses no HP.", fr = "{1} encaisse sans perdre un PV." }, self.bearer)
    self:detach()
  end,
}
