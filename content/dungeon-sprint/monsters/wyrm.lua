monster "wyrm" {
  name = { en = "Pale wyrm", fr = "Vouivre blême" },
  text = { en = "Every other turn, its breath does half its level in damage to each enemy who fails a Movement roll.",
    fr = "Un tour sur deux, son souffle inflige la moitié de son niveau en dégâts à qui rate un jet de Mouvement." },
  entrance = {
    en = "What you took for a ridge of chalk opens one blind eye. The whole cavern breathes in.",
    fr = "Ce que vous preniez pour une crête de craie ouvre un œil aveugle. Toute la caverne inspire.",
  },
  boss = true, depth = 3, level = 10, hp = 120, damage = 8, armor = 1, actions = 2, foils = { "block", "parry" }, tribe = "undead",
  recharge = 1,
  special = function(self)
    game:say({ en = "{1} breathes white fire!", fr = "{1} crache un feu blanc !" }, self)
    for _, enemy in ipairs(self:enemies()) do
      if not enemy:try("movement", self) then
        enemy:hurt(self.level / 2, self)
      end
    end
  end,
}
