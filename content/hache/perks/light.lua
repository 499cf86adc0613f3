perk "light" {
  name = { en = "Light", fr = "Légère" },
  text = { en = "+{bonus} on a roll that armour lowers.", fr = "+{bonus} aux jets que l’armure pénalise." },
  fields = { bonus = 1 },
  on_move = function(self, move)
    if move.fast and move.dwarf:armor_worn() > 0 then
      move.bonus = move.bonus + self.bonus
    end
  end,
}
