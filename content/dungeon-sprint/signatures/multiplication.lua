signature "multiplication" {
  name = { en = "Multiplication", fr = "Démultiplication" },
  text = {
    en = "Two doubles fight beside you; each bursts at the first blow.",
    fr = "Deux doubles combattent à vos côtés ; un seul coup les dissipe.",
  },
  use = function(_, user)
    for _ = 1, 2 do
      game:spawn("double", { side = "allies", level = user.level })
    end
  end,
}

monster "double" {
  name = { en = "Double", fr = "Double" },
  text = { en = "A hero’s likeness, gone when the fight ends.", fr = "Le reflet d’un héros, qui s’efface à la fin du combat." },
  level = 4, hp = 1, damage = 3, wild = false, hidden = true,
  on_fight_end = function(self) self:remove() end,
}
