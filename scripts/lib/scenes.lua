-- Lets an encounter be written as data: steps, waves, triggers and a reward.

local outcomes = require "lib.outcomes"
local faults = require "lib.scene_faults"

patch.kind "encounter" {
  fields = {
    steps = { "any", "Narration, questions and checks, played in order before any fight.",
      default = false, hidden = true, secret = "gm" },
    waves = { "any", "Lists of foes; each comes in when no foe is left standing.", default = false, hidden = true, secret = "gm" },
    triggers = { "any", "Outcomes played at a round, when a creature falls, or when it drops below some health.",
      default = false, hidden = true, secret = "gm" },
    reward = { "any", "The outcome played when the encounter is won.", default = false, hidden = true, secret = "gm" },
    wave = { "integer", "How many of the waves have come in.", default = 0, min = 0, hidden = true },
    added = { "map", "The words that a person has added to the coming check.", hidden = true },
    fired = { "map", "The triggers that have been played.", hidden = true },
  },
  methods = {
    play = {
      signature = "fun(self: encounter, outcome: any, who?: Creature): boolean",
      text = "Plays an outcome about `who`, by default the party's leader, and returns whether it ends the scene.",
      run = function(self, outcome, who) return outcomes.play(outcome, self, who) and true or false end,
    },
  },
  check = faults,
}

---Brings in the next wave if the party stands alone.
---@param scene encounter
---@return boolean came
local function next_wave(scene)
  local wave = scene.waves and scene.waves[scene.wave + 1]
  if not wave or #game:foes() > 0 or #game:party() == 0 then
    return false
  end
  scene.wave = scene.wave + 1
  if wave.say then
    game:narrate(wave.say)
  end
  outcomes.spawn(wave)
  return true
end

---@param scene encounter
---@return boolean over
local function play_steps(scene)
  for _, step in ipairs(scene.steps) do
    if scene:play(step) then
      return true
    end
  end
  return false
end

local function at_round(trigger, round)
  return trigger.round == round.number or trigger.every and round.number % trigger.every == 0
end

---Plays each trigger that is due.
---@param scene encounter
---@param is_due fun(trigger: table, event: table): boolean?
---@param event table
---@param who Creature?
local function fire(scene, is_due, event, who)
  if not scene.triggers then
    return
  end
  for index, trigger in ipairs(scene.triggers) do
    local key = is_due(trigger, event) and tostring(index)
    if key and not scene.fired[key] and outcomes.allows(trigger, scene, who) then
      scene.fired[key] = not (trigger.repeats or trigger.every)
      if outcomes.carry_out(trigger, scene, who, is_due == at_round) then
        return
      end
    end
  end
end

local function at_fall(trigger, fall)
  return trigger.falls and outcomes.names(trigger.falls, fall.creature)
end

local function at_drop(trigger, change)
  if not trigger.drops or not outcomes.names(trigger.drops, change.creature) then
    return false
  end
  local limit = trigger.below
  if type(limit) == "string" then
    limit = change.creature.max_hp * tonumber(limit:sub(1, -2)) / 100
  end
  return change.before >= limit and change.after < limit and change.after > 0
end

rule "scenes" {
  name = { en = "Scripted scenes", fr = "Scènes écrites" },
  text = {
    en = "Plays the steps, waves and reward of each encounter.",
    fr = "Joue les étapes, les vagues et la récompense de chaque rencontre.",
  },
  hidden = true,
  fields = {
    check_keys = { "any", "The keys of a check in this game, each declared like a field.", default = {}, hidden = true },
    check_extras = { "any", "The words that a person can add to a check, as for a question's `extras`.", default = false, hidden = true },
    forbid_extras = { "function", "Returns why those words are refused, before it is known who rolls.",
      signature = "fun(added: table): Text?" },
    describe_check = { "function", "Returns what a check tries, and a creature's chance in it.",
      signature = "fun(creature: Creature, spec: table): Text, Text?" },
    plain_checks = { "boolean", "Whether a check that has no key but `mod` needs none of the required ones.", hidden = true },
    cast = { "list", "Ids that scenes can name in this game, besides those of definitions.", of = "string", hidden = true },
  },
  on_start = function()
    local scene = game.encounter
    if not (scene.steps and play_steps(scene)) then
      next_wave(scene)
    end
  end,
  -- Last, since a trigger may bring in foes of its own.
  on_fall = { phase = "last", run = function() next_wave(game.encounter) end },
  -- The last foe may have left without falling.
  on_fight_end = function(_, fight)
    if fight.outcome == "won" and not (game.leaving or game.resting) and next_wave(game.encounter) then
      game:fight()
    end
  end,
  on_end = function(_, ending)
    local scene = ending.encounter
    if scene.reward and ending.outcome == "won" then
      scene:play(scene.reward)
    end
  end,
}

local TRIGGERS = {
  name = { en = "Triggers", fr = "Déclencheurs" },
  text = { en = "Plays the triggers of each encounter.", fr = "Joue les déclencheurs de chaque rencontre." },
  hidden = true,
  on_round = function(_, round)
    if game.encounter.triggers then
      fire(game.encounter, at_round, round, game:party()[1])
    end
  end,
  on_health = function(_, change) fire(game.encounter, at_drop, change, change.creature) end,
  on_fall = function(_, fall) fire(game.encounter, at_fall, fall, fall.creature) end,
}

-- This rule hears something at almost every turn, so it exists only once an encounter has triggers.
derive "triggers" {
  from = "encounter",
  to = "rule",
  make = function(scene)
    if scene.triggers then
      return "triggers", TRIGGERS
    end
  end,
}
