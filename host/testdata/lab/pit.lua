-- An even fight whose odds are easy to work out, for testing simulations, odds and hints.
-- luacheck: read globals fighter charm

ruleset "pit" {
  encounter = "bout",
  party = function() game:spawn("hero") end,
  give = function(fighter, charm)
    if charm.id == "anvil" then
      game:refuse("Too heavy.")
    end
    fighter:give(charm)
  end,
}

kind "fighter" { is = "creature", fields = { hp = { "integer", "Health.", default = 10, min = 0 }, tally = 0 } }

kind "charm" {}

fighter "brute" {}

fighter "hero" { on_spawn = function(self) self.side = "party" end }

encounter "bout" { foes = { "brute" } }

event "blow" {
  fields = { source = { "entity", "Who." }, amount = { "integer", "How much." } },
  roles = { source = "on_strikes" },
}

action "wait" { during = "fight", run = function() end }

action "hit" {
  during = "fight",
  run = function(actor) game:hurt(actor:opponent(), game:emit("blow", actor, game:roll("1d4", actor)).amount) end,
}

charm "anvil" {}

charm "curse" { on_strikes = function(_, blow) blow.amount = blow.amount - 1 end }

charm "edge" { on_strikes = function(_, blow) blow.amount = blow.amount + 3 end }

charm "pebble" {}

bot "seer" {
  act = function(actor)
    local best, best_score
    for _, verb in ipairs(game:verbs(actor)) do
      local score = game:foresee(actor, verb)
      if score and (not best or score > best_score) then
        best, best_score = verb, score
      end
    end
    return best
  end,
}
