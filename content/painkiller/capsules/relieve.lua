local NOT_ENOUGH = { en = "Relieve needs a pain gauge of 100% or more.", fr = "Libérer demande une jauge de douleur d’au moins 100 %." }
local LINE = {
  en = "Deal {1} × {2}%, empty your gauge and heal {3}; {4}% to hit.",
  fr = "Infliger {1} × {2} %, vider la jauge et récupérer {3} PV ; {4} % de chances de toucher.",
}

capsule "relieve" {
  name = { en = "Relieve", fr = "Libérer" },
  text = {
    en = "From 100% pain: an attack multiplied by your gauge, which empties it and heals you.",
    fr = "Dès 100 % de douleur : une attaque multipliée par la jauge, qui la vide et vous soigne.",
  },
  says = { en = "{1} lets the pain loose!", fr = "{1} libère sa douleur !" },
  offensive = true,
  forbid = function(_, user)
    if user:gauge() < 100 then
      return NOT_ENOUGH
    end
  end,
  use = function(_, user, foe)
    if user:success(foe) then
      local value = user:blow(user:gauge())
      user.pain = 0
      user:heal()
      foe:hurt(value, user)
    end
  end,
  describe = function(_, user, foe)
    local chance = math.floor(user:hit_chance(foe) * 100 + 0.5)
    return game:text(LINE, user:attack_text(), user:gauge(), user:share(), chance)
  end,
}
