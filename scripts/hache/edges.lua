-- What `defend`, `wait` and a successful `try` leave on a fighter.
-- A foe has no turn, so `turns = 2` lasts until the end of the next round, unless a dwarf is the clock.

effect "wide_open" {
  name = { en = "Wide open", fr = "À découvert" },
  text = { en = "+{bonus} to attack it, for a round.", fr = "+{bonus} pour l’attaquer, pendant un tour." },
  turns = 2,
  ends = "turn_start",
  fields = { bonus = 2 },
  on_faced = function(self, move)
    if move.attack then
      move.bonus = move.bonus + self.bonus
    end
  end,
}

effect "poised" {
  name = { en = "Poised", fr = "Bien campé" },
  text = { en = "On his next turn, a 7-9 attack costs nothing.", fr = "À son prochain tour, une attaque à 7-9 ne coûte rien." },
  turns = 1,
}

effect "hindered" {
  name = { en = "Hindered", fr = "Empêtré" },
  text = { en = "-{penalty} to its damage, for a round.", fr = "-{penalty} à ses dégâts, pendant un tour." },
  turns = 2,
  fields = { penalty = 3 },
  on_wounds = function(self, wound) wound.amount = wound.amount - self.penalty end,
}

effect "helped" {
  name = { en = "Helped", fr = "Épaulé" },
  text = {
    en = "+{bonus} to attack and to damage, until a blow lands.",
    fr = "+{bonus} à l’attaque et aux dégâts, jusqu’au prochain coup porté.",
  },
  fields = { bonus = 2 },
  on_move = function(self, move)
    if move.attack then
      move.bonus = move.bonus + self.bonus
    end
  end,
  on_hits = function(self, blow)
    blow.amount = blow.amount + self.bonus
    self:spend()
  end,
}

effect "winding_up" {
  name = { en = "Winding up", fr = "Prend son élan" },
  text = { en = "+{bonus} to its next blow.", fr = "+{bonus} à son prochain coup." },
  uses = 1,
  stacks = "add",
  fields = { bonus = 2 },
  on_wounds = function(self, wound)
    wound.amount = wound.amount + self.bonus
    self:spend()
  end,
}
