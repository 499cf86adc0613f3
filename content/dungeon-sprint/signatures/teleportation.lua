signature "teleportation" {
  name = { en = "Teleportation", fr = "Téléportation" },
  text = { en = "Appear behind a foe: it is in melee and surprised, and you act again.",
    fr = "Surgir dans le dos d’un ennemi : il est au contact, surpris, et vous rejouez." },
  target = "foe",
  use = function(_, _, target)
    target.distance, target.surprised = 0, true
    game.actions = game.actions + 1
  end,
}
