capsule "prudence" {
  name = { en = "Prudence", fr = "Prudence" },
  text = {
    en = "An attack whose value is also added to your shield.",
    fr = "Une attaque dont la valeur s’ajoute aussi à votre bouclier.",
  },
  says = { en = "{1} attacks with care.", fr = "{1} attaque avec prudence." },
  offensive = true,
  use = function(_, user, foe)
    if user:success(foe) then
      local value = user:blow()
      user:add_shield(value)
      foe:hurt(value, user)
    end
  end,
}
