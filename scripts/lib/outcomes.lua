-- Plays outcomes: the texts, functions and tables that steps, triggers and rewards are made of.

local outcomes = {}

local WHO_STEPS_UP = { en = "Who steps up?", fr = "Qui s’en charge ?" }
local HARM = { en = "harm", fr = "dégâts" }
local HEALING = { en = "healing", fr = "soin" }
local AMOUNT = { en = "amount", fr = "quantité" }

---@param value any
---@return boolean
function outcomes.is_text(value)
  return type(value) == "string" or type(value) == "userdata" or type(value) == "table" and (value.en or value.fr) ~= nil
end

---Lets one id stand for a list of one.
---@param value any
---@return table
function outcomes.as_list(value)
  return type(value) == "table" and value or { value }
end

---Whether a side, an id or a definition's id names this creature.
---@param word string
---@param creature Creature
---@return boolean
function outcomes.names(word, creature)
  return word == creature.side or word == creature.definition.id or game:find(word) == creature
end

---Brings in a list of creatures written like an encounter's `foes`.
---@param foes any
function outcomes.spawn(foes)
  for _, entry in ipairs(outcomes.as_list(foes)) do
    entry = outcomes.as_list(entry)
    local fields = {}
    for key, value in pairs(entry) do
      if key ~= 1 and key ~= "count" then
        fields[key] = value
      end
    end
    for _ = 1, entry.count or 1 do
      game:spawn(entry[1], fields)
    end
  end
end

---The creatures that a `who` stands for.
---@param who string|function
---@param scene encounter
---@return Creature[]
local function cast(who, scene)
  if type(who) == "function" then
    local found = who(scene)
    return outcomes.as_list(found)
  end
  local party = game:party()
  if who == "leader" or #party < 2 and (who == "choose" or who == "random") then
    return { party[1] }
  elseif who == "choose" then
    return { game:ask(party[1], WHO_STEPS_UP, party, { topic = "scene.who", about = scene, party = true }) }
  elseif who == "random" then
    return { game:pick(party) }
  end
  local named = {}
  for _, creature in ipairs(game:creatures()) do
    if outcomes.names(who, creature) and not creature.down and not creature.benched then
      named[#named + 1] = creature
    end
  end
  return named
end

---@param amount integer|string a number or dice
---@param who Creature?
---@param label Text
---@return integer
local function quantity(amount, who, label)
  if type(amount) == "number" then
    return amount
  end
  return (game:roll(amount, who, label))
end

---@param outcome table
---@param who Creature
local function affect(outcome, who)
  if outcome.hurt then
    game:hurt(who, math.max(0, quantity(outcome.hurt, who, HARM)))
  end
  if outcome.heal then
    game:heal(who, math.max(0, quantity(outcome.heal, who, HEALING)))
  end
  for _, id in ipairs(outcomes.as_list(outcome.give)) do
    game:give(who, id)
  end
  for _, id in ipairs(outcomes.as_list(outcome.apply)) do
    who:apply(id)
  end
end

---A field that the scene declares for itself comes before the game's.
---@param scene encounter
---@param field string
---@return table
local function keeper(scene, field)
  return scene:get(field) ~= nil and scene or game
end

---@param outcome table
---@param scene encounter
---@param who Creature?
local function change_fields(outcome, scene, who)
  for field, value in pairs(outcome.set or {}) do
    keeper(scene, field)[field] = value
  end
  for field, amount in pairs(outcome.add or {}) do
    local holder = keeper(scene, field)
    holder[field] = holder[field] + quantity(amount, who, AMOUNT)
  end
end

---Whether the `needs` and the `when` of an outcome hold.
---@param outcome table
---@param scene encounter
---@param who Creature?
---@return boolean
function outcomes.allows(outcome, scene, who)
  for field, wanted in pairs(outcome.needs or {}) do
    local value = keeper(scene, field)[field]
    if type(wanted) == "number" and value < wanted or type(wanted) ~= "number" and value ~= wanted then
      return false
    end
  end
  return not outcome.when or outcome.when(scene, who) and true or false
end

local play

---@param step table
---@param scene encounter
---@param who Creature?
---@param shared boolean? whether it is the party's choice, rather than his own
---@return boolean? over
local function ask(step, scene, who, shared)
  local offered = {}
  for index, choice in ipairs(step.options) do
    if outcomes.allows(choice, scene, who) then
      offered[#offered + 1] = { id = choice.id, name = choice.name, text = choice.text, value = index }
    end
  end
  if #offered == 0 then
    return false
  end
  local picked = game:ask(who or "gm", game:text(step.ask, who), offered, { topic = "scene.ask", about = scene, party = shared })
  return outcomes.carry_out(step.options[picked], scene, who, shared)
end

---@param step table
---@param scene encounter
---@param who Creature
---@param shared boolean?
---@return boolean? over
local function check(step, scene, who, shared)
  local result = game:check(who, step.check)
  if result == "partial" and step.partial == nil then
    result = "success"
  end
  return play(step[result], scene, who, shared)
end

---Whether play is leaving the scene, because the outcome says so or because nobody is left standing.
---@param outcome table
---@return boolean
local function move_on(outcome)
  if outcome.hurt and not game.fighting and #game:party() == 0 then
    game:leave("lost")
  elseif outcome.finish then
    game:finish(outcome.finish)
  elseif outcome.go then
    game:go(outcome.go)
  elseif outcome.leave then
    game:leave(outcome.leave ~= true and outcome.leave or nil)
  else
    return false
  end
  return true
end

---Calls a function, among those whom an outcome concerns if it is secret.
---@param outcome table
---@param concerned Creature|Creature[]
---@param run function
---@return any
local function discreetly(outcome, concerned, run, ...)
  if not outcome.secret then
    return run(...)
  end
  return game:secretly(outcome.secret == "gm" and "gm" or concerned, run, ...)
end

---@param outcome table
---@param scene encounter
---@param who Creature?
local function happen(outcome, scene, who)
  outcomes.spawn(outcome.spawn)
  change_fields(outcome, scene, who)
  if outcome.run then
    outcome.run(scene, who)
  end
end

---@param outcome table
---@param scene encounter
---@param who Creature?
---@param shared boolean?
---@return boolean? over
local function go_on(outcome, scene, who, shared)
  return outcome.ask and ask(outcome, scene, who, shared) or outcomes.play_all(outcome.steps or {}, scene, who, shared)
end

---@param words Text
---@param who Creature?
local function narrate(words, who)
  game:narrate(words, who)
end

---Plays a table whose conditions are known to hold.
---@param outcome table
---@param scene encounter
---@param who Creature?
---@param shared boolean? whether `who` only speaks for the party, so that any player may answer for him
---@return boolean? over whether the scene is ending, so that nothing more is played
function outcomes.carry_out(outcome, scene, who, shared)
  local concerned = outcome.who and cast(outcome.who, scene) or { who }
  who = concerned[1] or who
  if outcome.who then
    shared = outcome.who == "leader" or outcome.who == "party"
  end
  if outcome.note then
    game:note(outcome.note, who)
  end
  if outcome.say then
    discreetly(outcome, concerned, narrate, outcome.say, who)
  end
  for _, creature in ipairs(concerned) do
    discreetly(outcome, creature, affect, outcome, creature)
  end
  discreetly(outcome, concerned, happen, outcome, scene, who)
  local alone = shared and not concerned[2]
  for _, creature in ipairs(concerned) do
    if outcome.check and not creature.down and discreetly(outcome, creature, check, outcome, scene, creature, alone) then
      return true
    end
  end
  return discreetly(outcome, concerned, go_on, outcome, scene, who, shared) or move_on(outcome)
end

---@param outcome any
---@param scene encounter
---@param who Creature? whom it concerns; the party's leader if nobody
---@param shared boolean?
---@return boolean? over
function play(outcome, scene, who, shared)
  shared, who = shared or not who, who or game:party()[1]
  if outcome == nil then
    return false
  elseif outcomes.is_text(outcome) then
    game:narrate(outcome, who)
    return false
  elseif type(outcome) == "function" then
    return outcome(scene, who) == "stop"
  end
  return outcomes.allows(outcome, scene, who) and outcomes.carry_out(outcome, scene, who, shared)
end

outcomes.play = play

---@param steps any[]
---@param scene encounter
---@param who Creature?
---@param shared boolean?
---@return boolean over
function outcomes.play_all(steps, scene, who, shared)
  for _, step in ipairs(steps) do
    if play(step, scene, who, shared) then
      return true
    end
  end
  return false
end

return outcomes
