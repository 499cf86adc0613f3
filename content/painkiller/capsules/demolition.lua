capsule "demolition" {
  name = { en = "Demolition", fr = "Démolition" },
  text = { en = "Destroy the foe’s shield, then attack.", fr = "Détruisez le bouclier adverse, puis attaquez." },
  says = { en = "{1} charges in to demolish.", fr = "{1} charge pour tout démolir." },
  offensive = true,
  use = function(_, user, foe)
    if foe.shield > 0 then
      foe.shield = 0
      game:say({ en = "{1}’s shield is smashed.", fr = "{1} perd tout son bouclier." }, foe)
    end
    user:strike(foe)
  end,
}
