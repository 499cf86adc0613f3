treasure "butchers_apron" {
  name = { en = "Butcher’s apron", fr = "Tablier de boucher" },
  text = { en = "Felling a foe in melee gives one more action.", fr = "Abattre un ennemi au contact donne une action de plus." },
  on_wounds = function(self, wound)
    if wound.melee and wound.target.hp == 0 and game.actor == self.owner then
      game:say({ en = "“Next!” calls {1}.", fr = "« Au suivant ! » lance {1}." }, self.owner)
      game.actions = game.actions + 1
    end
  end,
}

treasure "giants_garter" {
  name = { en = "Giant’s garter", fr = "Jarretière de géant" },
  text = { en = "+1 in melee, and each point of power does {force}.", fr = "+1 au contact, et chaque point de puissance fait {force}." },
  modifies = { melee_bonus = 1 },
  fields = { force = 3 },
  on_damages = function(self, blow) blow.amount = blow.amount + (self.force - 1) * blow.power end,
}

treasure "sore_tooth" {
  name = { en = "Sore tooth", fr = "Dent creuse" },
  text = { en = "At half HP or less, attacks do {spite} more.", fr = "À la moitié des PV ou moins, les attaques font +{spite}." },
  fields = { spite = 4 },
  on_damages = function(self, blow)
    if blow.attack and 2 * self.owner.hp <= self.owner.max_hp then
      blow.amount = blow.amount + self.spite
    end
  end,
}

treasure "pet_leech" {
  name = { en = "Pet leech", fr = "Sangsue apprivoisée" },
  text = { en = "Each wound dealt in melee gives back {sip} HP.", fr = "Chaque blessure infligée au contact rend {sip} PV." },
  fields = { sip = 2 },
  on_wounds = function(self, wound)
    if wound.melee then
      self.owner:heal(self.sip)
    end
  end,
}

treasure "glass_crown" {
  name = { en = "Glass crown", fr = "Couronne de verre" },
  text = { en = "Your attacks do {edge} more, and those on you {crack} more.",
    fr = "Vos attaques font +{edge}, et celles sur vous +{crack}." },
  best_with = "dexterity",
  fields = { edge = 3, crack = 2 },
  on_damages = function(self, blow)
    if blow.attack then
      blow.amount = blow.amount + self.edge
    end
  end,
  on_damaged = function(self, blow)
    if blow.attack then
      blow.amount = blow.amount + self.crack
    end
  end,
}

treasure "stuffed_rooster" {
  name = { en = "Stuffed rooster", fr = "Coq empaillé" },
  text = { en = "One more action in the first round.", fr = "Une action de plus au premier tour." },
  on_turn_start = function(_, turn)
    if game.round == 1 then
      turn.actions = turn.actions + 1
    end
  end,
}

treasure "black_book" {
  name = { en = "Little black book", fr = "Carnet de rancunes" },
  text = { en = "Attacks do {spite} more to the last foe who attacked you.",
    fr = "+{spite} dégâts contre le dernier à vous avoir attaqué." },
  fields = { spite = 3, culprit = { "entity", "The last name in it." } },
  on_attacked = function(self, attack) self.culprit = attack.source end,
  on_damages = function(self, blow)
    if blow.attack and blow.target == self.culprit then
      blow.amount = blow.amount + self.spite
    end
  end,
}

treasure "hired_knuckles" {
  name = { en = "Hired knuckles", fr = "Poing à gages" },
  text = { en = "Attacks on a boss do {punch} more, and cost {fee} gold.", fr = "+{punch} dégâts contre un boss, à {fee} or le coup." },
  fields = { punch = 3, fee = 5 },
  on_damages = function(self, blow)
    if blow.attack and blow.target:get("boss") and game.gold >= self.fee then
      blow.amount, game.gold = blow.amount + self.punch, game.gold - self.fee
    end
  end,
}
