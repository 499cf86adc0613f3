local GLOWS = { en = "{1}'s weapon starts to glow. {2} nearby!", fr = "{1} voit son arme se mettre à luire. {2} en approche !" }

local function senses(dwarf, foe)
  return foe.type == dwarf.nemesis and not dwarf.down and dwarf.side ~= "foes"
end

perk "enchanted" {
  name = { en = "Enchanted", fr = "Enchantée" },
  text = {
    en = "Glows when the nemesis is near: no ambush by it.",
    fr = "Luit à l’approche de la némésis, qui ne peut plus vous surprendre.",
  },
  fields = { glowing = false },
  on_approach = function(self, near)
    if senses(self.owner, near.foe) and not self.glowing then
      self.glowing = true
      game:narrate(GLOWS, self.owner, game:type_name(near.foe.type))
    end
  end,
  on_ambush = function(self, ambush)
    if senses(self.owner, ambush.foe) then
      ambush:cancel()
    end
  end,
  on_fight_end = function(self) self.glowing = false end,
}
