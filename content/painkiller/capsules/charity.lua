capsule "charity" {
  name = { en = "Charity", fr = "Charité" },
  text = {
    en = "Give the foe your self-healing in HP. Its pain drops to 0, and yours rises.",
    fr = "Offrez votre auto-guérison en PV à l’adversaire. Sa douleur retombe à 0, la vôtre augmente.",
  },
  forbid = function(_, user)
    if user.hp <= 1 then
      return { en = "You cannot give away your last HP.", fr = "On ne donne pas son dernier PV." }
    end
  end,
  use = function(_, user, foe)
    local gift = math.min(user:share(), user.hp - 1)
    user.hp = user.hp - gift
    user.pain = user.pain + gift
    foe.pain = 0
    game:say({ en = "{1} gives {3} HP to {2}, whose pain is gone.", fr = "{1} offre {3} PV, et {2} n’a plus mal." }, user, foe, gift)
    foe:heal(gift, user)
  end,
}
