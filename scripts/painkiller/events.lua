-- What capsules can hear. A blow goes through hit, damage and wound, in that order.

require "lib.health"

local SOURCE = { "entity", "Who deals it; nobody when it comes from the GM." }
local TARGET = { "entity", "Who takes it." }

event "use" {
  text = "A capsule is about to take effect. Cancelling it wastes the turn.",
  fields = {
    user = { "entity", "Who uses it." },
    target = { "entity", "On whom." },
    capsule = { "entity", "The capsule." },
  },
  roles = { user = "on_uses", target = "on_targeted" },
}

event "hit" {
  text = "A hit is on its way to the target's shield. Cancelling it stops it.",
  fields = {
    source = SOURCE,
    target = TARGET,
    amount = { "integer", "How hard it is." },
    reflected = { "boolean", "Whether it was sent back at the one who dealt it." },
  },
  roles = { target = "on_hit", source = "on_hits" },
  phases = { "first", "ignore", "reflect", "block", "normal", "last" },
  explain = { amount = { en = "Hit", fr = "Coup" } },
}

patch.event "damage" {
  text = "A hit has got past the shield, and is about to take HP and give pain.",
  fields = { pain = { "integer", "The pain that it will give." } },
  explain = { amount = { en = "Damage", fr = "Dégâts" }, pain = { en = "Pain", fr = "Douleur" } },
}

event "wound" {
  text = "A hit with a source has taken HP.",
  fields = { source = { "entity", "Who dealt it." }, target = TARGET, amount = { "integer", "The HP really lost." } },
  roles = { target = "on_wounded", source = "on_wounds" },
}

event "drain" {
  text = "Something that is not a hit, such as a poison, is about to take HP. Cancelling it stops it.",
  fields = { target = TARGET, cause = { "entity", "What is behind it." }, amount = { "integer", "The HP that it will take." } },
  roles = { target = "on_drained" },
  explain = { amount = { en = "Damage", fr = "Dégâts" } },
}

event "activate" {
  text = "A capsule can be chosen again.",
  fields = { capsule = { "entity", "The capsule." } },
  roles = { capsule = "on_activate" },
}

event "deactivate" {
  text = "A capsule can no longer be chosen.",
  fields = { capsule = { "entity", "The capsule." } },
  roles = { capsule = "on_deactivate" },
}
