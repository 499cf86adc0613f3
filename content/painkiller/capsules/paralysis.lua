capsule "paralysis" {
  name = { en = "Paralysis", fr = "Paralysie" },
  text = {
    en = "The foe loses its turns until a hit takes HP from it.",
    fr = "L’adversaire perd ses tours jusqu’à ce qu’un coup lui retire des PV.",
  },
  says = { en = "{1} paralyses {2}.", fr = "{1} paralyse {2}." },
  on_turn_start = function(_, turn) turn.lost = true end,
  on_damaged = { phase = "last", run = function(self, damage)
    if damage.amount > 0 then
      game:say({ en = "The blow frees {1} to move again.", fr = "Sous le choc, {1} peut de nouveau bouger." }, self.bearer)
      self:detach()
    end
  end },
}
