-- A bare game for testing the host: it has no rule but to hit.

ruleset "arena" { encounter = "table" }

option "blessings" { default = true }

kind "fighter" {
  is = "creature",
  fields = {
    max_hp = { "integer", "The most health.", default = 10, min = 1 },
    hp = { "integer", "Health.", default = function(self) return self.max_hp end, min = 0, max = "max_hp" },
    strength = 10,
    courage = { "integer", "A score.", default = 0, min = -2, max = 2 },
    notes = { "list", "Anything.", of = "string" },
    bag = { "map", "Anything." },
    rival = { "entity", "Someone." },
  },
}

kind "charm" { needs = "blessings" }

fighter "brute" {}

event "blow" {
  fields = { source = { "entity", "Who." }, target = { "entity", "Whom." }, amount = { "integer", "How much." } },
  roles = { source = "on_strikes", target = "on_struck" },
  explain = { amount = "Damage" },
}

local function strike(source, target, dice)
  local blow = game:emit("blow", source, target, game:roll(dice, source))
  if not blow.cancelled then
    game:hurt(target, blow.amount)
  end
end

patch.kind "fighter" { methods = { strike = strike } }

local TARGET = { "choice", "Whom?", choices = function(actor) return actor:enemies() end }

action "hit" { during = "fight", params = { target = TARGET }, run = function(actor, args) strike(actor, args.target, "1d6") end }

action "wait" { during = "fight", run = function() end }

action "dare" {
  during = "fight",
  listed = false,
  params = { target = TARGET },
  run = function(actor, args)
    game:say("{1} dares {2}.", actor, args.target)
    actor.strength = actor.strength + 1
    if game:ask(args.target, "Accept?", { "yes", "no" }) == "yes" then
      strike(actor, args.target, "1d6")
    end
  end,
}

encounter "table" { hub = true, open = true }

effect "braced" { turns = 1, ends = "turn_start", modifies = { strength = 2 } }

effect "blessed" { lasts = "always", modifies = { strength = 2 } }

charm "golden_sword" {
  name = "Épée d’or",
  modifies = { max_hp = 5 },
  on_strikes = function(_, blow) blow.amount = blow.amount + 3 end,
}

charm "cursed" { on_turn_start = function(self) self.owner.hp = self.owner.helth end }

charm "echo" { on_struck = { reentrant = true, run = function(self, blow) self.owner:strike(blow.target, 0) end } }

charm "sleepy" { on_turn_start = function(_, turn) turn.lost = true end }
