monster "placebo" {
  name = { en = "Placebo", fr = "Placebo" },
  text = { en = "There is nothing in it, and it hurts terribly.", fr = "Il n’y a rien dedans, et ça fait un mal de chien." },
  quirk = { en = "its blows: half the HP, twice the pain", fr = "ses coups : demi-dégâts, double douleur" },
  min_rank = 3,
  on_damages = function(_, damage)
    damage.amount, damage.pain = math.ceil(damage.amount / 2), damage.pain * 2
  end,
}
