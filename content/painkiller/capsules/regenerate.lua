capsule "regenerate" {
  name = { en = "Regenerate", fr = "Régénère" },
  text = {
    en = "Heal by your self-healing at the start of each of your next {uses} turns.",
    fr = "Votre auto-guérison agit au début de chacun de vos {uses} prochains tours.",
  },
  says = { en = "{1}’s wounds begin to close.", fr = "{1} commence à cicatriser." },
  target = "self",
  once = true,
  uses = 3,
  on_turn_start = function(self)
    if self.bearer.hp > 0 then
      self.bearer:heal()
    end
    self:spend()
  end,
}
