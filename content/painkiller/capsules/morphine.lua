capsule "morphine" {
  name = { en = "Morphine", fr = "Morphine" },
  text = {
    en = "The next hit that gets past the foe’s shield gives it no pain.",
    fr = "Le prochain coup qui passe le bouclier adverse ne cause aucune douleur.",
  },
  says = { en = "{1} numbs {2} with morphine.", fr = "{1} engourdit {2} à la morphine." },
  on_damaged = function(self, damage)
    damage.pain = 0
    game:say({ en = "{1} does not feel a thing.", fr = "{1} ne sent rien." }, self.bearer)
    self:detach()
  end,
}
