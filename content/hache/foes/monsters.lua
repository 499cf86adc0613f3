foe "troll" {
  name = { en = "Troll", fr = "Troll" },
  text = { en = "Slow of mind and quick of club.", fr = "Lent d’esprit, vif du gourdin." },
  hp = 15, armor = 1, damage = "d8+1",
}

foe "cave_troll" {
  name = { en = "Cave troll", fr = "Troll des cavernes" },
  text = { en = "Often taken for a wall, though only once.", fr = "On le prend souvent pour un mur. Une seule fois." },
  type = "troll",
  hp = 22, armor = 1, damage = "d10+1",
}

foe "skeleton" {
  name = { en = "Skeleton", fr = "Squelette" },
  text = { en = "Cannot hold its drink.", fr = "Ne tient pas la boisson." },
  hp = 5, armor = 1, damage = "d6",
}

foe "bone_king" {
  name = { en = "Bone king", fr = "Roi des os" },
  text = { en = "Dead for ages, and still will not abdicate.", fr = "Mort depuis des siècles, et toujours pas décidé à abdiquer." },
  type = "skeleton",
  hp = 18, armor = 2, damage = "d8", piercing = 1,
}

foe "werewolf" {
  name = { en = "Werewolf", fr = "Loup-garou" },
  text = { en = "Beard all over. Show-off.", fr = "De la barbe partout. Frimeur." },
  hp = 12, armor = 1, damage = "d8", piercing = 1,
}

foe "dragon_whelp" {
  name = { en = "Dragon whelp", fr = "Dragonnet" },
  text = { en = "Teething, and on fire.", fr = "Il fait ses dents, et il fume déjà." },
  type = "dragon",
  hp = 7, armor = 1, damage = "d6+1",
}

foe "dragon" {
  name = { en = "Dragon", fr = "Dragon" },
  text = { en = "Sleeps on other people's gold.", fr = "Dort sur l’or des autres." },
  hp = 24, armor = 2, damage = "b[2d8]+1", piercing = 1,
}
