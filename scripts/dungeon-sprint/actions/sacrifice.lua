-- Giving up a consumable for a blessing, so that none need go to waste.

local forbids = require "forbids"

local NOTHING = { en = "The party has no consumable to give up.", fr = "Le groupe n’a aucun consommable à sacrifier." }
local ALREADY = { en = "{1} is already blessed.", fr = "{1} a déjà sa bénédiction." }
local ACCEPTED = {
  en = "The god of narrow escapes pockets the offering ({1}), and will keep an eye on {2}.",
  fr = "Le dieu des coups de bol empoche l’offrande ({1}), et gardera un œil sur {2}.",
}

effect "blessed" {
  name = { en = "blessed", fr = "bénédiction" },
  text = { en = "+{bonus} on every roll, until the next fight ends.", fr = "+{bonus} à tous les jets, jusqu’à la fin du prochain combat." },
  fields = { bonus = 2 },
  on_roll = function(self, roll) roll.goal = roll.goal + self.bonus end,
}

action "sacrifice" {
  name = { en = "Sacrifice", fr = "Sacrifier" },
  text = {
    en = "A consumable, for +2 on a hero’s rolls next fight.",
    fr = "Un consommable, contre +2 aux jets au prochain combat.",
  },
  during = "calm",
  params = {
    item = {
      "choice", { en = "Give up what?", fr = "Sacrifier quoi ?" }, name = "objet",
      choices = function() return game:supplies() end,
      describe = function(_, item) return item.owner.name end,
    },
    hero = {
      "choice", { en = "For whom?", fr = "Pour qui ?" }, name = "héros",
      choices = function() return game:party() end,
      check = function(_, hero) return hero:bears("effect:blessed") and game:text(ALREADY, hero) or nil end,
    },
  },
  forbid = function(actor)
    return forbids.non_hero(actor) or forbids.without("consumables") or not game:supplies()[1] and NOTHING or nil
  end,
  run = function(_, args)
    game:say(ACCEPTED, args.item, args.hero)
    args.item:remove()
    args.hero:apply("blessed")
  end,
}
