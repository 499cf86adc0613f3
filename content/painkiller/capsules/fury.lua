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
}
