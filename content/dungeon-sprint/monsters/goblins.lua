monster "goblin" {
  name = { en = "Goblin", fr = "Gobelin" },
  text = { en = "Small, mean, and never alone.", fr = "Petit, teigneux, et jamais seul." },
  level = 1, tribe = "goblin",
}

monster "slinger" {
  name = { en = "Goblin slinger", fr = "Frondeur gobelin" },
  text = { en = "Throws stones from the back.", fr = "Lance des cailloux depuis le fond." },
  level = 2, damage = 3, ranged = true, distance = 1, foils = { "parry" }, tribe = "goblin",
}

monster "shaman" {
  name = { en = "Goblin shaman", fr = "Chaman gobelin" },
  text = {
    en = "Heals its most wounded friend by 3 as its turn starts.",
    fr = "Rend 3 PV à son allié le plus blessé au début de son tour.",
  },
  level = 3, ranged = true, distance = 1, tribe = "goblin",
  on_turn_start = function(self, turn)
    local patient
    for _, friend in ipairs(turn.lost and {} or self:friends()) do
      if friend ~= self and friend.max_hp - friend.hp > (patient and patient.max_hp - patient.hp or 0) then
        patient = friend
      end
    end
    if patient then
      game:say({ en = "{1} rattles a string of bones.", fr = "{1} agite un chapelet d’osselets." }, self)
      patient:heal(3)
    end
  end,
}

monster "hobgoblin" {
  name = { en = "Hobgoblin", fr = "Hobgobelin" },
  text = { en = "A drilled soldier in stolen mail.", fr = "Un soldat aguerri, en cotte de mailles volée." },
  level = 4, hp = 15, damage = 5, armor = 1, foils = { "parry" }, tribe = "goblin", drops = { "light_armor" },
}
