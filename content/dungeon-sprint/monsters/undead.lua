monster "skeleton" {
  name = { en = "Skeleton", fr = "Squelette" },
  text = { en = "Shots pass between its ribs: they do 2 less.", fr = "Les tirs lui passent entre les côtes : 2 dégâts de moins." },
  level = 2, depth = 2, tribe = "undead", drops = { "shield" },
  on_damaged = function(_, blow)
    if blow.attack and not blow.melee then
      blow.amount = math.max(1, blow.amount - 2)
    end
  end,
}

monster "wraith" {
  name = { en = "Wraith", fr = "Spectre" },
  text = { en = "Its touch also drains 2 Mental.", fr = "Son toucher draine aussi 2 de Mental." },
  level = 4, hp = 14, foils = { "block", "parry" }, tribe = "undead",
  on_wounds = function(_, wound)
    if wound.target.kind == "hero" and game.detailed then
      wound.target.mental = wound.target.mental - 2
      game:say({ en = "{target}’s thoughts go cold.", fr = "{target} sent ses pensées se glacer." }, wound)
    end
  end,
}

monster "ghoul" {
  name = { en = "Ghoul", fr = "Goule" },
  text = { en = "Claws twice a turn.", fr = "Griffe deux fois par tour." },
  level = 5, hp = 20, damage = 4, actions = 2, depth = 3, foils = { "dodge" }, tribe = "undead",
}

monster "vampire" {
  name = { en = "Vampire", fr = "Vampire" },
  text = { en = "Old, quick and thirsty.", fr = "Ancien, rapide et assoiffé." },
  level = 6, tribe = "undead", drops = { "cloak" },
}
