local GLOWS = { en = "{1}'s weapon starts to glow. {2} nearby!", fr = "{1} voit son arme se mettre à luire. {2} en approche !" }

perk "enchanted" {
  name = { en = "Enchanted", fr = "Enchantée" },
  text = {
    en = "Glows when the nemesis is near: no ambush by it.",
    fr = "Luit à l’approche de la némésis, qui ne peut plus vous surprendre.",
  },
  fields = { glowing = false },
  on_approach = function(self, near)
    if near.foe.type == self.owner.nemesis and not self.glowing and not self.owner.down then
      self.glowing = true
      game:narrate(GLOWS, self.owner, game:type_name(near.foe.type))
    end
  end,
  on_ambush = function(self, ambush)
    if ambush.foe.type == self.owner.nemesis and not self.owner.down then
      ambush:cancel()
    end
  end,
  on_fight_end = function(self) self.glowing = false end,
}
