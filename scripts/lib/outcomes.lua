-- Plays outcomes: the texts, functions and tables that steps, triggers and rewards are made of.

local extras = require "lib.extras"

local outcomes = {}

local WHO_STEPS_UP = { en = "Who steps up? ({1})", fr = "Qui s’en charge ? ({1})" }
local GETS = { en = "{1} gets: {2}.", fr = "{1} reçoit : {2}." }
local PARTS_WITH = { en = "{1} parts with: {2}.", fr = "{1} se sépare de : {2}." }
local PICKS = { leader = true, choose = true, random = true, party = true }

local NOBODY = { name = { en = "Nobody", fr = "Personne" } }
local HARM = { en = "harm", fr = "dégâts", purpose = "damage" }
local HEALING = { en = "healing", fr = "soin", purpose = "healing" }
local AMOUNT = { en = "amount", fr = "quantité", purpose = "amount" }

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

---Whether a check is the next thing that an outcome leads to.
---@param outcome any
---@return boolean
local function is_rolled(outcome)
  if type(outcome) ~= "table" then
    return false
  end
  for _, step in ipairs(outcome.steps or {}) do
    if is_rolled(step) then
      return true
    end
  end
  return outcome.check ~= nil
end

---Has the party pick one of its own for an outcome, and says what for.
---@param outcome table
---@param scene encounter
---@return Creature
local function choose(outcome, scene)
  local party, options, about = game:party(), {}, {}
  local describe = outcome.check and game:is_manual(party[1]) and game:definition("rule", "scenes").describe_check
  local trial
  for index, member in ipairs(party) do
    options[index] = member
    if describe then
      local odds
      trial, odds = describe(member, outcome.check)
      options[index] = { id = member.id, name = member.name, text = odds, value = member }
    end
  end
  about[1] = outcome.name or outcome.id or outcome.give and game:definition("thing", outcomes.as_list(outcome.give)[1]) or scene.name
  about[2] = trial
  return extras.ask(party[1], game:text(WHO_STEPS_UP, about), options, { topic = "scene.who", about = scene, party = true },
    function() return is_rolled(outcome) end)
end

---The creatures that an outcome's `who` stands for.
---@param outcome table
---@param scene encounter
---@return Creature[]
local function cast(outcome, scene)
  local who = outcome.who
  if type(who) == "function" then
    return outcomes.as_list(who(scene) or nil)
  end
  local party = game:party()
  if who == "leader" or #party < 2 and (who == "choose" or who == "random") then
    return { party[1] }
  elseif who == "choose" then
    return { choose(outcome, scene) }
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

---Gives a thing by the game's rule, and says so unless that rule found it another home.
---@param who Creature
---@param id string
local function give(who, id)
  local had = {}
  for _, thing in ipairs(who:owned()) do
    had[thing] = true
  end
  game:give(who, id)
  for _, thing in ipairs(who:owned()) do
    if not had[thing] and not thing.hidden then
      game:say(GETS, who, thing)
    end
  end
end

---@param names any one story object's name, or a list of them
---@return Text[]
local function item_names(names)
  return outcomes.is_text(names) and { names } or names or {}
end

---@param name Text
---@return Creature? who in the party has that story object
local function holder_of(name)
  for _, member in ipairs(game:creatures("party")) do
    if member:has_item(name) then
      return member
    end
  end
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
    give(who, id)
  end
  for _, name in ipairs(item_names(outcome.item)) do
    who:give_item(name)
    game:say(GETS, who, name)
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

---@param scene encounter
---@param field string
---@param wanted any
---@return boolean
local function meets(scene, field, wanted)
  if field == "item" and keeper(scene, field):get(field) == nil then
    for _, name in ipairs(item_names(wanted)) do
      if not holder_of(name) then
        return false
      end
    end
    return true
  end
  local value = keeper(scene, field)[field]
  return type(wanted) == "number" and value >= wanted or value == wanted
end

---Whether the `needs` and the `when` of an outcome hold.
---@param outcome table
---@param scene encounter
---@param who Creature?
---@return boolean
function outcomes.allows(outcome, scene, who)
  for field, wanted in pairs(outcome.needs or {}) do
    if not meets(scene, field, wanted) then
      return false
    end
  end
  return not outcome.when or outcome.when(scene, who) and true or false
end

---Whether an outcome is for someone in particular, and nobody is that.
---@param outcome table
---@param concerned Creature[]
---@param who Creature? whom it would concern otherwise, such as the one whose fall fired a trigger
---@return boolean
local function is_absent(outcome, concerned, who)
  local named = outcome.who
  if concerned[1] or not named or PICKS[named] then
    return false
  end
  return not (type(named) == "string" and who and who.down and outcomes.names(named, who))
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
    local by_name = type(choice.who) == "string" and not PICKS[choice.who]
    if outcomes.allows(choice, scene, who) and not (by_name and is_absent(choice, cast(choice, scene), who)) then
      offered[#offered + 1] = { id = choice.id, name = choice.name, text = choice.text, value = index }
    end
  end
  if #offered == 0 then
    return false
  end
  -- What an outsider's plight brings up is for the party to settle, unless it is his own secret or put to a person who plays him.
  local asked, for_party = who, shared
  if who and who.side ~= "party" and (who.side == "foes" and not step.who or not (step.secret or game:is_manual(who))) then
    asked, for_party = game:party()[1], true
  end
  local picked = extras.ask(asked or "gm", game:text(step.ask, who or NOBODY), offered,
    { topic = "scene.ask", about = scene, party = for_party }, function(index) return is_rolled(step.options[index]) end)
  return outcomes.carry_out(step.options[picked], scene, who, shared)
end

---@param step table
---@param scene encounter
---@param who Creature
---@param shared boolean?
---@param added table? what a person added to the roll
---@return boolean? over
local function check(step, scene, who, shared, added)
  local result = game:check(who, step.check, added)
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
    game:leave(outcome.leave ~= true and outcome.leave or game.fighting and "won" or nil)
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
  for _, name in ipairs(item_names(outcome.take_item)) do
    local holder = holder_of(name)
    if holder and holder:take_item(name) then
      game:say(PARTS_WITH, holder, name)
    end
  end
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
  game:narrate(words, who or NOBODY)
end

---Plays a table whose conditions are known to hold.
---@param outcome table
---@param scene encounter
---@param who Creature?
---@param shared boolean? whether `who` only speaks for the party, so that any player may answer for him
---@return boolean? over whether the scene is ending, so that nothing more is played
function outcomes.carry_out(outcome, scene, who, shared)
  local concerned = outcome.who and cast(outcome, scene) or { who }
  if is_absent(outcome, concerned, who) then
    return false
  end
  who = concerned[1] or who
  if outcome.who then
    shared = outcome.who == "leader" or outcome.who == "party"
  end
  if outcome.note then
    game:note(outcome.note, who or NOBODY)
  end
  if outcome.say then
    discreetly(outcome, concerned, narrate, outcome.say, who)
  end
  for _, creature in ipairs(concerned) do
    discreetly(outcome, creature, affect, outcome, creature)
  end
  discreetly(outcome, concerned, happen, outcome, scene, who)
  local alone, added = shared and not concerned[2], outcome.check and extras.take(scene)
  for _, creature in ipairs(concerned) do
    if outcome.check and not creature.down and discreetly(outcome, creature, check, outcome, scene, creature, alone, added) then
      return true
    end
    added = added and extras.shared(added)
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
    narrate(outcome, who)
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
