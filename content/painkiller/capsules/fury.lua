capsule "fury" {
  name = { en = "Fury", fr = "Furie" },
  text = {
    en = "Your pain gauge rises by 200%, or by 100% if you own Berserk.",
    fr = "Votre jauge de douleur monte de 200 %, ou de 100 % si vous possédez Berserk.",
  },
  says = { en = "{1} flies into a fury.", fr = "{1} entre en furie." },
  target = "self",
  once = true,
  use = function(_, user) user.pain = user.pain + user.hp * (user:has_capsule("berserk") and 1 or 2) end,
  keep = 8,
  worth = function(_, odds)
    local times = odds.user:gauge() / 100 + 2
    local finishes = odds.mine.mean * times * 0.85 >= odds.foe.hp + odds.foe.shield
    return odds.turns > 1 and (finishes or odds.turns > 6) and odds.turn * 2 + odds.user:share() / 2 or 0
  end,
}
