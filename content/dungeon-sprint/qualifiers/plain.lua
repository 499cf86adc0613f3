qualifier "strong" {
  name = { en = "Strong", fr = "Fort" },
  text = { en = "+2 Strength.", fr = "+2 en Force." },
  modifies = { strength = 2 },
  suits = { "force" },
}

qualifier "quick" {
  name = { en = "Quick", fr = "Vif" },
  text = { en = "+2 Movement.", fr = "+2 en Mouvement." },
  modifies = { movement = 2 },
  suits = { "speed" },
}

qualifier "deft" {
  name = { en = "Deft", fr = "Adroit" },
  text = { en = "+2 Dexterity.", fr = "+2 en Adresse." },
  modifies = { dexterity = 2 },
  suits = { "finesse" },
}

qualifier "clever" {
  name = { en = "Clever", fr = "Malin" },
  text = { en = "+2 Mental.", fr = "+2 en Mental." },
  modifies = { mental = 2 },
  suits = { "wits" },
}

qualifier "robust" {
  name = { en = "Robust", fr = "Robuste" },
  text = { en = "+2 HP.", fr = "+2 PV." },
  modifies = { max_hp = 2, hp = 2 },
  suits = { "endurance" },
}

qualifier "lucky" {
  name = { en = "Lucky", fr = "Chanceux" },
  text = { en = "One more luck token.", fr = "Un jeton de chance en plus." },
  modifies = { luck = 1 },
  suits = { "chance" },
}
