-- Finds what is wrong with an encounter's steps, waves, triggers, reward and route, at load time.

local outcomes = require "lib.outcomes"

local PICKS = { "leader", "choose", "random" }
local SIDES = { "party", "allies", "foes" }

local NOT_A_LIST = { en = "this must be a list, such as %s", fr = "il faut ici une liste, comme %s" }
local OUT_OF_PLACE = {
  en = '"%s" is out of place in a list; put it inside the braces of one item',
  fr = "« %s » n’a pas sa place dans une liste ; mettez-le dans les accolades d’un élément",
}
local ONE_CREATURE = {
  en = 'an entry names one creature; write { "orc", count = 2 }, "goblin" for several',
  fr = 'une entrée nomme une seule créature ; pour plusieurs, écrivez { "orc", count = 2 }, "goblin"',
}
local NOT_A_WAVE = {
  en = 'a wave is a list of foes, such as { "goblin", "orc", say = "More of them!" }',
  fr = 'une vague est une liste d’ennemis, comme { "goblin", "orc", say = "En voilà d’autres !" }',
}
local NOT_IN_A_WAVE = {
  en = 'a wave holds foes and "say", not "%s"; a foe with fields is written { { "orc", count = 2 } }',
  fr = 'une vague contient des ennemis et "say", pas « %s » ; un ennemi avec des champs s’écrit { { "orc", count = 2 } }',
}
local NOBODY = {
  en = 'this must name a creature or a side, such as "foes"',
  fr = 'il faut nommer ici une créature ou un camp, comme "foes"',
}
local NOT_FIELDS = {
  en = "this must give fields by name, such as { gold = 10 }",
  fr = "il faut donner ici des champs par leur nom, comme { gold = 10 }",
}
local NOT_A_CHECK = { en = "this must be a table that says what is rolled", fr = "il faut ici une table qui dit quel jet est fait" }
local MISSING = { en = '"%s" is missing', fr = 'il manque "%s"' }
local NOT_A_SHARE = {
  en = 'this must be a number, or a share such as "50%%"',
  fr = 'il faut ici un nombre, ou une part comme "50%%"',
}
local ALONE = { en = '"%s" needs "%s" beside it', fr = '"%s" doit être accompagné de "%s"' }
local NO_KEY = {
  en = 'every part of an outcome has a key: write say = "…", or steps = { … } for several in a row',
  fr = 'chaque partie d’une issue a une clé : écrivez say = "…", ou steps = { … } pour en enchaîner plusieurs',
}
local NOT_AN_OUTCOME = {
  en = "an outcome is a text, a function or a table, not a %s",
  fr = "une issue est un texte, une fonction ou une table, pas une valeur %s",
}
local NO_ID = {
  en = 'an option needs an id, as in { id = "pay", name = "Pay the toll" }',
  fr = 'une option a besoin d’un id, comme dans { id = "pay", name = "Payer le passage" }',
}
local NO_MOMENT = {
  en = "a trigger says when it fires, with round, every, falls or drops",
  fr = "un déclencheur dit quand il agit, avec round, every, falls ou drops",
}
local NOT_A_HUB = {
  en = "an encounter with a route needs hub = true and open = true",
  fr = "une rencontre qui a une route a besoin de hub = true et de open = true",
}

---What is known while one encounter is gone through.
---@class Review
---@field scene Definition
---@field faults Text[]
---@field cast string[] the ids that `as` and `id` give to its creatures
---@field mentions { place: string, word: string, picks: boolean }[] checked last, once the cast is known

---@param review Review
---@param fault Text?
local function note(review, fault)
  review.faults[#review.faults + 1] = fault
end

---@param review Review
---@param place string
---@param fault { en: string, fr: string }
---@param ... any what its formats take
local function report(review, place, fault, ...)
  note(review, { en = place .. ": " .. fault.en:format(...), fr = place .. " : " .. fault.fr:format(...) })
end

---Reports what `game:fault` found, if anything.
---@param review Review
---@param place string
---@param fault Text?
local function relay(review, place, fault)
  note(review, fault and place .. ": " .. fault)
end

---@param review Review
---@param what string
---@param word any
---@param words string[]
local function one_of(review, what, word, words)
  note(review, game:fault(what, word, { "string", values = words }))
end

---A check that a value suits a field, such as `{ "id", of = "creature" }`.
---@param field table
---@return fun(review: Review, place: string, value: any)
local function typed(field)
  return function(review, place, value) note(review, game:fault(place, value, field)) end
end

---Lets triggers name a creature by the `as` or the `id` that it is given.
---@param review Review
---@param name Text
local function enrol(review, name)
  name = tostring(name)
  table.insert(review.cast, name)
  table.insert(review.cast, (name:lower():gsub(" ", "_")))
end

local text, func, whole, amount = typed { "text" }, typed { "function" }, typed { "integer", min = 1 }, typed { "dice" }
local encounter_id, ending = typed { "id", of = "encounter" }, typed { "string", values = { "won", "lost", "fled" } }

---A check of each item of a list.
local function each(check, example)
  return function(review, place, list)
    if type(list) ~= "table" or next(list) ~= nil and list[1] == nil then
      return report(review, place, NOT_A_LIST, example)
    end
    for key, item in pairs(list) do
      if type(key) == "number" then
        check(review, place .. "[" .. key .. "]", item)
      else
        report(review, place, OUT_OF_PLACE, key)
      end
    end
  end
end

local function ids_of(kind)
  local check = each(typed { "id", of = kind }, '{ "one", "another" }')
  return function(review, place, value) check(review, place, outcomes.as_list(value)) end
end

local function foe(review, place, entry)
  entry = outcomes.as_list(entry)
  local fault = game:fault(place, entry[1] or "", { "id", of = "creature" })
  if fault or game:was_removed("creature", entry[1]) then
    return note(review, fault)
  end
  for key, value in pairs(entry) do
    if key == "as" or key == "id" then
      enrol(review, value)
    elseif key == "count" then
      whole(review, place .. ".count", value)
    elseif key == "unseen" and game:definition("creature", entry[1]):get("unseen") == nil then
      note(review, game:fault(place .. ".unseen", value, { "boolean" }))
    elseif key == "side" then
      one_of(review, place .. ".side", value, SIDES)
    elseif type(key) == "string" then
      relay(review, place, game:fault(key, value, game:definition("creature", entry[1])))
    elseif key ~= 1 then
      report(review, place, ONE_CREATURE)
    end
  end
end

local foe_list = each(foe, '{ "goblin", { "orc", count = 2 } }')

local function wave(review, place, foes)
  if type(foes) ~= "table" or foes[1] == nil then
    return report(review, place, NOT_A_WAVE)
  end
  for key, value in pairs(foes) do
    if type(key) == "number" then
      foe(review, place .. "[" .. key .. "]", value)
    elseif key == "say" then
      text(review, place .. ".say", value)
    else
      report(review, place, NOT_IN_A_WAVE, key)
    end
  end
end

local function mention(picks)
  return function(review, place, word)
    if type(word) == "string" then
      review.mentions[#review.mentions + 1] = { place = place, word = word, picks = picks }
    elseif not (picks and type(word) == "function") then
      report(review, place, NOBODY)
    end
  end
end

---Whether one letter more, less, changed or swapped makes one word of the other.
---@param one string
---@param other string
---@return boolean
local function is_slip(one, other)
  while one ~= "" and one:sub(1, 1) == other:sub(1, 1) do
    one, other = one:sub(2), other:sub(2)
  end
  return one:sub(2) == other:sub(2) or one:sub(2) == other or one == other:sub(2)
    or one:sub(1, 2) == other:sub(1, 2):reverse() and one:sub(3) == other:sub(3)
end

---Any word may be the name of a hero who is yet to be made, so only a likely slip is a fault. One with a capital never is.
local function check_mention(review, mentioned)
  local id = mentioned.word:gsub("%d+$", "") -- the second orc is "orc2"
  for _, word in ipairs { mentioned.word, id } do
    if game:definition("creature", word) or game:was_removed("creature", word) then
      return
    end
  end
  local words = {}
  for _, list in ipairs { mentioned.picks and PICKS or {}, SIDES, review.cast, game:definition("rule", "scenes").cast } do
    for _, word in ipairs(list) do
      if word == mentioned.word then
        return
      end
      words[#words + 1] = word
    end
  end
  for _, definition in ipairs(game:definitions("creature")) do
    words[#words + 1] = definition.id
  end
  for _, word in ipairs(words) do
    if is_slip(mentioned.word, word) and mentioned.word:find("^%l") then
      return one_of(review, mentioned.place, mentioned.word, words)
    end
  end
end

local text_list = each(text, '{ "Silver key", "Map" }')
local function item_names(review, place, value) text_list(review, place, outcomes.is_text(value) and { value } or value) end

---A check of a table of fields, each the scene's own or the game's.
local function fields(adds, takes_item)
  return function(review, place, values)
    if type(values) ~= "table" or values[1] ~= nil then
      return report(review, place, NOT_FIELDS)
    end
    for name, value in pairs(values) do
      if adds then
        amount(review, place .. "." .. name, value)
        value = 0
      end
      local keeper = review.scene:get(name) ~= nil and review.scene or game:definition("game", "game")
      if takes_item and name == "item" and keeper:get(name) == nil then
        item_names(review, place .. ".item", value)
      else
        relay(review, place, game:fault(name, value, keeper))
      end
    end
  end
end

local function roll(review, place, spec)
  local rule = game:definition("rule", "scenes")
  local keys, plain = rule.check_keys, rule.plain_checks
  if type(spec) ~= "table" then
    return report(review, place, NOT_A_CHECK)
  end
  for name in pairs(spec) do
    plain = plain and name == "mod"
  end
  local names = {}
  for name, field in pairs(keys) do
    names[#names + 1] = name
    if field.required and spec[name] == nil and not plain then
      report(review, place, MISSING, name)
    end
  end
  for name, value in pairs(spec) do
    if keys[name] then
      note(review, game:fault(place .. "." .. name, value, keys[name]))
    elseif #names > 0 then
      one_of(review, place .. ": a key", name, names)
    end
  end
end

local outcome, choice
local function nested(review, place, value) outcome(review, place, value) end
local steps = each(nested, '{ "The door opens.", { hurt = "1d4" } }')

local OUTCOME = {
  say = text, note = text, who = mention(true), when = func, needs = fields(false, true), run = func,
  item = item_names, take_item = item_names,
  hurt = amount, heal = amount, give = ids_of("thing"), apply = ids_of("effect"), set = fields(false), add = fields(true),
  spawn = function(review, place, foes) foe_list(review, place, outcomes.as_list(foes)) end,
  check = roll, success = nested, partial = nested, failure = nested,
  ask = text, options = each(function(...) choice(...) end, '{ { id = "pay" }, { id = "refuse" } }'),
  steps = steps, go = encounter_id, finish = ending,
  secret = function(review, place, value) return value == "gm" or note(review, game:fault(place, value, { "boolean" })) end,
  leave = function(review, place, value) return value == true or ending(review, place, value) end,
}
local CHOICE = { id = typed { "string" }, name = text, text = text }
local TRIGGER = {
  round = whole, every = whole, falls = mention(false), drops = mention(false), repeats = typed { "boolean" },
  below = function(review, place, value)
    if type(value) ~= "number" and not (type(value) == "string" and value:match("^%d+%%$")) then
      report(review, place, NOT_A_SHARE)
    end
  end,
}
-- The key on the left means nothing without the one on the right.
local GOES_WITH = {
  success = "check", partial = "check", failure = "check", ask = "options", options = "ask", below = "drops", drops = "below",
}

local function keyed(review, place, value, own_keys)
  for key, item in pairs(value) do
    local check = own_keys[key] or OUTCOME[key]
    if check then
      check(review, place .. "." .. key, item)
      if GOES_WITH[key] and value[GOES_WITH[key]] == nil then
        report(review, place, ALONE, key, GOES_WITH[key])
      end
    elseif type(key) == "number" then
      report(review, place, NO_KEY)
    else
      local known = {}
      for _, keys in ipairs { own_keys, OUTCOME } do
        for name in pairs(keys) do
          known[#known + 1] = name
        end
      end
      table.sort(known)
      one_of(review, place .. ": a key", key, known)
    end
  end
end

function outcome(review, place, value)
  if outcomes.is_text(value) then
    text(review, place, value)
  elseif type(value) == "table" then
    keyed(review, place, value, {})
  elseif type(value) ~= "function" then
    report(review, place, NOT_AN_OUTCOME, type(value))
  end
end

function choice(review, place, value)
  if type(value) ~= "table" or value.id == nil then
    return report(review, place, NO_ID)
  end
  keyed(review, place, value, CHOICE)
end

local function trigger(review, place, value)
  if type(value) == "table" then
    keyed(review, place, value, TRIGGER)
  end
  if type(value) ~= "table" or not (value.round or value.every or value.falls or value.drops) then
    report(review, place, NO_MOMENT)
  end
end

local stages = each(function(review, place, stage)
  return type(stage) == "function" or ids_of("encounter")(review, place, stage)
end, '{ "gate", { "mine", "bridge" }, "lair" }')

local PARTS = {
  steps = steps,
  waves = each(wave, '{ { "goblin", "goblin" }, { "orc" } }'),
  triggers = each(trigger, '{ { round = 2, spawn = "orc" } }'),
  reward = outcome,
  route = function(review, place, route)
    if not review.scene.hub or not review.scene.open then
      report(review, place, NOT_A_HUB)
    end
    return type(route) == "function" or stages(review, place, route)
  end,
}

---@param scene Definition
---@param option_lists string[]? the game's own fields that are written like the options of a question
---@param own_outcomes string[]? those that are outcomes
---@return Text[] faults
return function(scene, option_lists, own_outcomes)
  local review = { scene = scene, faults = {}, cast = {}, mentions = {} }
  for _, entry in ipairs(scene.foes or {}) do
    if type(entry) == "table" and (entry.id or entry.as) then
      enrol(review, entry.id or entry.as)
    end
  end
  for name, check in pairs(PARTS) do
    if scene:get(name) then
      check(review, name, scene[name])
    end
  end
  for _, name in ipairs(option_lists or {}) do
    if scene[name] then
      OUTCOME.options(review, name, scene[name])
    end
  end
  for _, name in ipairs(own_outcomes or {}) do
    if scene[name] then
      outcome(review, name, scene[name])
    end
  end
  for _, mentioned in ipairs(review.mentions) do
    check_mention(review, mentioned)
  end
  return review.faults
end
