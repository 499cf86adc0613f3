perk "famous" {
  name = { en = "Famous", fr = "Célèbre" },
  text = { en = "+{bonus} to influence a dwarf who knows its story.", fr = "+{bonus} pour influencer un nain qui connaît son histoire." },
  fields = { bonus = 1 },
  on_move = function(self, move)
    local listener = move.against
    if not move.influence or not listener then
      return
    end
    if listener.type == "dwarf" and listener.knows_story then
      move.bonus = move.bonus + self.bonus
    end
  end,
}
