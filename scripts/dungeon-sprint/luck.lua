-- Luck that saves a hero, and the misfortune that the GM gets for it.

local rolls = require "rolls"

local luck = {}

local WOULD_FALL = { en = "{1} would fall. Spend a luck token?", fr = "{1} va tomber. Dépenser un jeton de chance ?" }
local ANSWERS = {
  { id = "luck", name = { en = "Yes", fr = "Oui" }, aliases = { "chance", "spend" },
    text = { en = "Cancel the blow; the GM gains a token.", fr = "Annuler le coup ; le MJ gagne un jeton." } },
  { id = "fall", name = { en = "No", fr = "Non" }, text = { en = "Fall, and keep the token.", fr = "Tomber, et garder le jeton." } },
}
local OFFER = { topic = "luck", default = "luck" }
local LUCK = { en = "luck", fr = "chance" }
local ESCAPES = { en = "By some miracle, {1} comes through untouched.", fr = "Par miracle, {1} s’en tire sans une égratignure." }
local JINXES = {
  en = "The GM spends a misfortune token: {1}’s next roll will fail.",
  fr = "Le MJ dépense un jeton : {1} ratera son prochain jet.",
}
local SPARES = { en = "The GM spends a misfortune token on {1}.", fr = "Le MJ dépense un jeton de malchance pour {1}." }
local CLINGS = { en = "{1} clings to life.", fr = "{1} s’accroche à la vie." }

patch.kind "game" { fields = { misfortune = { "integer", "The GM's misfortune tokens.", default = 0, min = 0 } } }

effect "jinxed" {
  name = { en = "jinxed", fr = "poisse" },
  text = { en = "The next roll fails.", fr = "Le prochain jet échoue." },
  lasts = "always",
  on_roll = {
    phase = "last",
    run = function(self, roll)
      -- It outweighs aiming, but a surprise attack is no roll at all.
      if roll.forced_by or not roll.forced then
        roll.forced, roll.forced_by = "failure", self
      end
    end,
  },
}

effect "spared" {
  name = { en = "spared", fr = "sursis" },
  text = { en = "The next deadly blow leaves 1 HP.", fr = "Le prochain coup fatal laisse 1 PV." },
  lasts = "always",
  on_damaged = {
    phase = "last",
    run = function(self, blow)
      if blow.amount >= blow.target.hp then
        blow.amount = blow.target.hp - 1
        game:say(CLINGS, blow.target)
        self:spend()
      end
    end,
  },
}

---@param hero hero
function luck.jinx(hero)
  game.misfortune = game.misfortune - 1
  hero:apply("jinxed")
  game:say(JINXES, hero)
end

---@param creature Creature
function luck.spare(creature)
  game.misfortune = game.misfortune - 1
  creature:apply("spared")
  game:say(SPARES, creature)
end

rule "luck" {
  name = { en = "Luck", fr = "Chance" },
  text = { en = "A token cancels a blow that would fell a hero.", fr = "Un jeton annule le coup qui ferait tomber un héros." },
  hidden = true,
  on_damaged = {
    phase = "luck",
    run = function(_, blow)
      local hero = blow.target
      if hero.kind == "hero" and blow.amount >= hero.hp and game.luck and hero.luck > 0 and not blow.direct
        and game:ask(hero, game:text(WOULD_FALL, hero), ANSWERS, OFFER) == "luck" then
        rolls.spend_luck(hero)
        game:say(ESCAPES, hero)
        blow:cancel(LUCK)
      end
    end,
  },
}

rule "misfortune" {
  name = { en = "Misfortune", fr = "Malchance" },
  text = {
    en = "The automatic GM spares a wounded boss once, and otherwise jinxes the healthiest hero, a token a round.",
    fr = "Le MJ automatique épargne une fois un boss blessé ; sinon, il porte la poisse au héros le plus vaillant, un jeton par tour.",
  },
  hidden = true,
  fields = { spared = { "entity", "The boss that was last spared." } },
  on_round = function(self)
    if game.misfortune == 0 or not game.luck or game:is_manual("gm") then
      return
    end
    for _, foe in ipairs(game:foes()) do
      if foe:get("boss") and foe ~= self.spared and 2 * foe.hp <= foe.max_hp then
        self.spared = foe
        return luck.spare(foe)
      end
    end
    local victim
    for _, hero in ipairs(game:party()) do
      if not hero:bears("effect:jinxed") and (not victim or hero.hp > victim.hp) then
        victim = hero
      end
    end
    if victim then
      luck.jinx(victim)
    end
  end,
}

return luck
