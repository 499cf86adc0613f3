capsule "mirror" {
  name = { en = "Mirror", fr = "Miroir" },
  text = {
    en = "The next hit on you lands on your attacker instead.",
    fr = "Le prochain coup qui vous vise retombe sur l’attaquant.",
  },
  says = { en = "{1} holds up a mirror.", fr = "{1} dresse un miroir." },
  target = "self",
  on_hit = { phase = "reflect", run = function(self, hit)
    if hit.source and not hit.reflected then
      hit:cancel(self.name)
      game:say({ en = "The mirror sends the hit back at {source}!", fr = "Le miroir renvoie le coup sur {source} !" }, hit)
      self:detach()
      hit.source:hurt(hit.amount, hit.target, true)
    end
  end },
}
