perk "light" {
  name = { en = "Light", fr = "Légère" },
  text = { en = "+1 on a roll that armour lowers.", fr = "+1 aux jets que l’armure pénalise." },
  on_move = function(_, move)
    if move.fast and move.dwarf:armor_worn() > 0 then
      move.bonus = move.bonus + 1
    end
  end,
}
