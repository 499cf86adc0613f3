weapon "axe" {
  name = { en = "Axe", fr = "Hache" },
  text = { en = "Two hands; a critical halves the foe’s damage.",
    fr = "Deux mains ; un critique divise par deux les dégâts de l’ennemi." },
  damage = 5,
  critical = 8,
  hands = 2,
  family = "blades",
  on_critical = function(_, hit)
    if (hit.target:get("damage") or 0) > 1 then
      hit.target.damage = math.floor(hit.target.damage / 2)
      game:say({ en = "The axe takes a limb off {target}.", fr = "{target} perd un membre sous la hache." }, hit)
    end
  end,
}
