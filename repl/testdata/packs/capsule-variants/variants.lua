capsule "jab" { like = "attack" }
capsule "cocoon" { like = "shell" }
capsule "tonic" { like = "steroids", modifies = { dice_factor = 2, agility = 1 } }
capsule "curse" { use = function(self) self:attach() end, modifies = { agility = -1 } }
capsule "stare" { use = function(_, _, foe) foe:attach_capsule("paralysis") end }
capsule "diary" {
  upgrade = function(_, owner) owner.agility = 20 end,
  reset = function(_, owner) owner.pain = 3 end,
}
