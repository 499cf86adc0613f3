-- luacheck: read globals fighter pest

kind "fighter" {
  is = "creature",
  side = "party",
  fields = {
    hp = { "integer", "Health.", default = 10, min = 0 },
    angry = { "boolean", "Whether he shouted." },
    motto = { "string", "What he shouted." },
    bag = { "list", "What he carries.", of = "string" },
  },
}

kind "pest" { is = "creature", fields = { hp = { "integer", "Health.", default = 20, min = 0 } } }

fighter "hero" { name = "Zoé", bag = { "rope", "Épée d’or" } }
pest "rat" { name = "Rat" }
encounter "cellar" { name = "The cellar", foes = { "rat" } }

ruleset "brawl" {
  name = "Brawl",
  encounter = "cellar",
  party = function() game:spawn("hero") end,
  status = function(creature)
    return { bars = { { name = "HP", value = creature.hp, max = creature.definition.hp, tone = "good" } } }
  end,
}

action "strike" {
  name = { en = "Strike", fr = "Frapper" },
  text = "Hit the foe.",
  run = function(actor)
    local foe = actor:opponent()
    foe.hp = foe.hp - game:roll("1d6", actor)
  end,
}

action "shout" {
  name = { en = "Shout", fr = "Écrier" },
  listed = false,
  cost = 0,
  run = function(actor)
    actor.motto = game:ask(actor, "What?", "text")
    actor.angry = true
    game:say("{1} is shouted {2} times.", actor.motto, game:ask(actor, "How often?", { min = 0, max = 3 }))
  end,
}

action "juggle" {
  listed = false,
  cost = 0,
  run = function(actor)
    for ball in pairs({ red = 1, green = 1, blue = 1, white = 1, black = 1, [7] = 1, [2.5] = 1, [true] = 1 }) do
      game:say("{1}: {2}", tostring(ball), (game:roll("1d100", actor)))
    end
  end,
}

effect "jinx" { on_turn_start = function() error("jinxed") end }
