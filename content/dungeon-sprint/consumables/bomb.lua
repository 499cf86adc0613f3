consumable "bomb" {
  name = { en = "Bomb", fr = "Bombe" },
  text = { en = "6 + 1d4 to a foe, and less to all around it, the party too if it is in melee.",
    fr = "6 + 1d4 à un ennemi, et moins à ce qui l’entoure, groupe compris s’il est au contact." },
  target = "foe",
  damage = "6+1d4",
  price = 30,
  frequency = 8,
  use = function(self, user, target)
    for steps, dice in ipairs { "2+1d4", "1d4" } do
      for _, foe in ipairs(user:enemies()) do
        if foe ~= target and foe.hp > 0 and math.abs(foe.distance - target.distance) == steps - 1 then
          foe:suffer(game:roll(dice, user, self.name), user)
        end
      end
    end
    for _, hero in ipairs(target.distance == 0 and game:party() or {}) do
      hero:suffer(game:roll("1d4", user, self.name), user)
    end
  end,
}
