-- luacheck: read globals hero beast

kind "hero" {
  is = "creature",
  side = "party",
  fields = {
    max_hp = { "integer", "The most health.", default = 20 },
    hp = { "integer", "Health.", default = 20, min = 0, max = "max_hp" },
    wish = { "string", "Known to its player.", default = "", secret = "owner" },
    doom = { "integer", "Known to the GM.", default = 0, secret = "gm" },
  },
}
kind "beast" { like = "hero", side = "foes" }

hero "ann" { name = "Ann" }
hero "bob" { name = "Bob" }
beast "rat" { name = "Rat" }
beast "wolf" { name = "Wolf" }

encounter "camp" { name = "The camp", open = true }

action "strike" {
  during = "fight",
  params = { target = { "choice", "Whom?", choices = function(actor) return actor:enemies() end } },
  run = function(actor, args)
    args.target.hp = args.target.hp - game:roll("1d6", actor)
    game:say("{1} strikes {2}.", actor, args.target)
  end,
}

action "wave" { during = "both", run = function(actor) game:say("{1} waves.", actor) end }

ruleset "yard" {
  name = "Yard",
  encounter = "camp",
  party = function()
    game:spawn("ann")
    game:spawn("bob")
  end,
}
