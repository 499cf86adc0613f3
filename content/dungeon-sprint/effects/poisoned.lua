effect "poisoned" {
  name = { en = "poisoned", fr = "poison" },
  text = { en = "Takes 1 damage as each of its next two turns starts.", fr = "Subit 1 dégât au début de ses deux prochains tours." },
  turns = 2,
  on_turn_start = function(self)
    game:say({ en = "Poison gnaws at {1}.", fr = "Le poison ronge {1}." }, self.bearer)
    self.bearer:hurt(1 + self.bearer.armor)
  end,
}
