capsule "poison" {
  name = { en = "Poison", fr = "Poison" },
  text = {
    en = "Add your strength dice to a dose that the foe loses each turn, shield or not.",
    fr = "Ajoutez vos dés de force à une dose que l’adversaire subit à chaque tour, malgré son bouclier.",
  },
  note = { en = "poison dose {dose}", fr = "dose de poison {dose}" },
  fields = { dose = 0 },
  offensive = true,
  repeatable = true,
  use = function(self, user, foe)
    if self.bearer ~= foe then
      self:attach(foe)
    end
    self.dose = self.dose + game:roll("{1}d{2}", user, self.name, user.strength + self.upgrades, user:faces())
  end,
  on_turn_start = function(self)
    self.bearer:drain(self.dose, self)
    self.dose = self.dose - 1
    if self.dose <= 0 then
      self:detach()
    end
  end,
  on_detach = function(self) self.dose = 0 end,
}
