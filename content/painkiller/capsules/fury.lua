capsule "fury" {
  name = { en = "Fury", fr = "Furie" },
  text = {
    en = "Your pain gauge rises by {rise}%, or by {berserk_rise}% if you own Berserk.",
    fr = "Votre jauge de douleur monte de {rise} %, ou de {berserk_rise} % si vous possédez Berserk.",
  },
  says = { en = "{1} flies into a fury.", fr = "{1} entre en furie." },
  target = "self",
  once = true,
  fields = { rise = 200, berserk_rise = 100 },
  use = function(self, user)
    local rise = self.rise
    if user:has_capsule("berserk") then
      rise = self.berserk_rise
    end
    user.pain = user.pain + math.floor(user.hp * rise / 100)
  end,
}
