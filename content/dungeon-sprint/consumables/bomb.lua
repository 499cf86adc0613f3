consumable "bomb" {
  name = { en = "Bomb", fr = "Bombe" },
  text = { en = "6 + 1d4 to a foe, and less to all around it, the party too if it is in melee.",
    fr = "6 + 1d4 à un ennemi, et moins à ce qui l’entoure, groupe compris s’il est au contact." },
  target = "foe",
  damage = "6+1d4",
  price = 30,
  frequency = 8,
  use = function(_, user, target)
    for _, foe in ipairs(user:enemies()) do
      if foe ~= target and foe.distance == target.distance then
        foe:hurt("2+1d4", user)
      end
    end
    for _, foe in ipairs(user:enemies()) do
      if math.abs(foe.distance - target.distance) == 1 then
        foe:hurt("1d4", user)
      end
    end
    if target.distance == 0 then
      for _, hero in ipairs(game:party()) do
        hero:hurt("1d4", user)
      end
    end
  end,
}
