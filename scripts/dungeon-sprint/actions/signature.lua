-- Performing a signature.

local forbids = require "forbids"
local targets = require "targets"

local NONE = {
  en = "{1} has no signature: it comes with the second level.",
  fr = "{1} n’a pas de signature : elle vient au deuxième niveau.",
}
local USED = { en = "A signature works once a fight.", fr = "Une signature ne sert qu’une fois par combat." }
local PERFORMS = { en = "{1} performs a signature: {2}!", fr = "{1} dévoile sa signature : {2} !" }

action "signature" {
  name = { en = "Signature", fr = "Signature" },
  text = { en = "Perform the hero’s own feat, once a fight.", fr = "Accomplir son exploit, une fois par combat." },
  during = "fight",
  params = {
    target = targets.param(function(actor) return actor:owned("signature")[1] end),
  },
  forbid = function(actor)
    local feat = actor:owned("signature")[1]
    return forbids.non_hero(actor) or forbids.without("progression") or not feat and game:text(NONE, actor) or feat.used and USED
      or feat.forbid and feat.forbid(feat, actor) or nil
  end,
  describe = function(actor) return actor:owned("signature")[1].text end,
  run = function(actor, args)
    local feat = actor:owned("signature")[1]
    local target = targets.resolve(actor, feat, args.target)
    feat.used = true
    game:say(PERFORMS, actor, feat)
    game:emit("talent", actor, feat)
    feat.use(feat, actor, target)
  end,
}
