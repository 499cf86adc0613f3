perk "famous" {
  name = { en = "Famous", fr = "Célèbre" },
  text = { en = "+1 to influence a dwarf who knows its story.", fr = "+1 pour influencer un nain qui connaît son histoire." },
  on_move = function(_, move)
    local listener = move.influence and move.against
    if listener and (listener.kind == "dwarf" or listener.type == "dwarf") and listener.knows_story then
      move.bonus = move.bonus + 1
    end
  end,
}
