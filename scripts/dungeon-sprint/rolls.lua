-- The d20, rolled at or under a goal, and all that can bend it: modifiers, luck, expertise.

local forbids = require "forbids"
local terms = require "terms"

local rolls = {}

local PLAIN = {}

local BONUS_FIELDS, UNWORDED = {}, {}
for activity in pairs(terms.ACTIVITIES) do
  BONUS_FIELDS[activity], UNWORDED[activity] = activity .. "_bonus", { purpose = activity }
end

local ALLY = { en = "ally", fr = "allié" }
local LEVEL_GAP = { en = "level gap", fr = "écart de niveau" }
local SITUATION = { en = "situation", fr = "situation" }
local QUALIFIER = { en = "qualifier", fr = "qualificatif" }
local LABEL = { en = "{1}, {2} or less", fr = "{1}, {2} ou moins" }
local CHANCE = { en = "{1}% ({2} or less)", fr = "{1} % ({2} ou moins)" }
local PERCENT = { en = "{1}%", fr = "{1} %" }
local SPREAD = { en = "{1}% to {2}%", fr = "{1} à {2} %" }
local FORETOLD = {
  critical = { en = "sure critical", fr = "critique assuré" },
  success = { en = "sure success", fr = "réussite assurée" },
  failure = { en = "sure failure", fr = "échec assuré" },
}
local SETTLED = { en = "{1}, no roll: {2} ({3}).", fr = "{1}, sans jet : {2} ({3})." }
local LUCKY = {
  en = "{1} spends a luck token, and the GM gains one of misfortune.",
  fr = "{1} dépense un jeton de chance, et le MJ en gagne un de malchance.",
}
local SUCCEEDS = { en = "{1} succeeds.", fr = "{1} réussit." }
local EXCELS = { en = "{1} succeeds brilliantly: a critical!", fr = "{1} réussit avec brio : critique !" }
local FAILS = { en = "{1} fails.", fr = "{1} échoue." }
local HOW = { en = "Play it safe, or go for the critical? ({1})", fr = "Assurer, ou viser le critique ? ({1})" }
local SURE = { en = "Sure", fr = "Assurer" }
local KEEN = { en = "Keen", fr = "Oser" }
local SURE_TEXT = { en = "Succeed without a roll, but with no critical.", fr = "Réussir sans jet, mais sans critique." }
local KEEN_TEXT = { en = "Roll: {1}, critical on {2} or less.", fr = "Lancer : {1}, critique sur {2} ou moins." }
local SURE_OR_KEEN, ABOUT_MASTERY = { { id = "sure", name = SURE }, { id = "keen", name = KEEN } }, { topic = "mastery" }
local GM_ONLY = {
  en = "Only at a GM’s table can a roll be given a modifier, a qualifier or a difficulty; here the scenes say when one applies.",
  fr = "Modificateur, qualificatif et difficulté se décident à la table d’un MJ ; ici, ce sont les scènes qui les accordent.",
}
local NO_QUALIFIER = { en = "{1} has no qualifier.", fr = "{1} n’a pas de qualificatif." }
local NO_TOKEN = { en = "{1} has no luck token.", fr = "{1} n’a pas de jeton de chance." }
local SIMPLEST_ONLY = {
  en = "Difficulties belong to the simplest rules: use mod=N.",
  fr = "Les difficultés sont propres aux règles simplissimes : utilisez mod=N.",
}
local NOT_EXPERT = {
  en = "Sure and keen need an expertise in that action, or a turn spent preparing.",
  fr = "Pour assurer ou oser, il faut une expertise dans cette action, ou un tour de préparation.",
}
local SURE_ONCE = { en = "A defence can be sure only once a fight.", fr = "On ne peut assurer une défense qu’une fois par combat." }
local BAD_EXTRA = {
  en = "A roll takes luck, qualifier, sure, keen, mod=N (−100 to 100) and difficulty=comfort, secondary, hard or handicap.",
  fr = "Un jet accepte chance, qualificatif, assurer, oser, mod=N (−100 à 100) et difficulté=confort, secondaire, difficile ou handicap.",
}
local NOT_BOTH = { en = "It is sure or keen, not both.", fr = "Il faut choisir entre assurer et oser." }

---The words that can still be added when the die is in hand.
local LATE_EXTRAS = {
  "mod", { id = "difficulty", name = "difficulté" }, { id = "qualifier", name = QUALIFIER }, { id = "luck", name = "chance" },
}

rule "goals" {
  name = { en = "Rolls", fr = "Jets" },
  text = { en = "Works out the goal and the critical range of a roll.", fr = "Calcule le seuil et les chances de critique d’un jet." },
  hidden = true,
  on_roll = {
    phase = "first",
    run = function(_, roll)
      local creature, opponent, activity = roll.creature, roll.opponent, roll.activity
      if game.critical_range ~= 1 then
        roll.critical_range = game.critical_range
      end
      if creature.kind ~= "hero" then
        roll:add("goal", game.ally_goal, ALLY)
      elseif game.detailed then
        roll:add("goal", creature, roll.characteristic)
        if creature.dexterity > game.mastery_above then
          roll.critical_range = roll.critical_range + game.deft_range
        end
      else
        local difficulty = roll.difficulty or activity == "attack" and "comfort" or "secondary"
        roll:add("goal", game[difficulty .. "_goal"], terms.NAMES[difficulty])
      end
      if creature:get(BONUS_FIELDS[activity]) ~= 0 then
        roll:add("goal", creature, BONUS_FIELDS[activity])
      end
      if opponent and game.level_gap and creature.level ~= opponent.level then
        roll:add("goal", creature.level - opponent.level, LEVEL_GAP)
      end
      if roll.mod ~= 0 then
        roll:add("goal", roll.mod, SITUATION)
      end
      if roll.qualified then
        roll:add("goal", game.qualifier_bonus, QUALIFIER)
      end
    end,
  },
}

effect "prepared" {
  name = { en = "prepared", fr = "préparation" },
  text = { en = "The next action can be sure or keen.", fr = "La prochaine action peut être assurée ou osée." },
}

---What a roll would be, without making it.
---@param creature Creature
---@param activity string
---@param characteristic string
---@param opponent Creature?
---@param tool (weapon|spell)?
---@param args table? the arguments that `rolls.params` declares
---@return roll
function rolls.assess(creature, activity, characteristic, opponent, tool, args)
  args = args or PLAIN
  return (game:emit("roll", creature, activity, characteristic, opponent, tool, args.mod or 0, args.qualifier or false, args.difficulty))
end

---@param roll roll
---@return number chance of success, from 0 to 1
function rolls.chance(roll)
  local forced, goal = roll.forced, roll.goal
  if forced then
    return forced == "failure" and 0 or 1
  end
  return (goal < 1 and 1 or goal > 19 and 19 or goal) / 20
end

---@param roll roll
---@return integer
local function percent(roll)
  return math.floor(100 * rolls.chance(roll) + 0.5)
end

---@param roll roll
---@param args table? the arguments that `rolls.params` declares
---@return Text
function rolls.describe(roll, args)
  args = args or PLAIN
  local forced = args.luck and "critical" or roll.forced or args.sure and "success"
  return FORETOLD[forced or ""] or game:text(CHANCE, percent(roll), roll.goal)
end

---Describes a roll whose target is still to be chosen: by its least and its best chance, unless they are the same.
---@param possible roll[] at least one
---@param args table?
---@return Text
function rolls.describe_any(possible, args)
  local least, most, alike = 100, 0, true
  for _, roll in ipairs(possible) do
    least, most = math.min(least, percent(roll)), math.max(most, percent(roll))
    alike = alike and roll.forced == possible[1].forced and (roll.forced ~= nil or roll.goal == possible[1].goal)
  end
  if alike or args and (args.luck or args.sure) then
    return rolls.describe(possible[1], args)
  end
  return least == most and game:text(PERCENT, least) or game:text(SPREAD, least, most)
end

---@param expertise Definition
---@param activity string
---@param tool (weapon|spell)?
---@return boolean
function rolls.covers(expertise, activity, tool)
  local weapon = tool and tool.kind == "weapon"
  local id, family = tool and (weapon and tool.definition.id or tool.id), weapon and tool.family
  local own = expertise.id
  if own == activity or own == id or own == family then
    return true
  end
  for _, word in ipairs(expertise.covers) do
    if word == activity or word == id or word == family then
      return true
    end
  end
  return false
end

---The preparation or the expertise that helps this roll, if any.
---@param creature Creature
---@param activity string
---@param tool (weapon|spell)?
---@return Thing?
function rolls.mastery(creature, activity, tool)
  if not game.progression or creature.kind ~= "hero" then
    return nil
  end
  local prepared = not terms.DEFENCES[activity] and creature:bears("effect:prepared")
  if prepared then
    return prepared
  end
  for _, expertise in ipairs(creature:owned("expertise")) do
    if rolls.covers(expertise.definition, activity, tool) then
      return expertise
    end
  end
end

---@param hero hero
function rolls.spend_luck(hero)
  hero.luck = hero.luck - 1
  game.misfortune = game.misfortune + 1
  game:say(LUCKY, hero)
end

---Has an expert make the roll sure or keen.
---@param roll roll
---@param mastery Thing
---@param args table
local function apply_mastery(roll, mastery, args)
  local hero, defence = roll.creature, terms.DEFENCES[roll.activity]
  local sure = args.sure
  if not (sure or args.keen or defence and hero.had_sure_defence) then
    local options = not game:is_manual(hero) and SURE_OR_KEEN or {
      { id = "sure", name = SURE, text = SURE_TEXT },
      { id = "keen", name = KEEN, text = game:text(KEEN_TEXT, rolls.describe(roll), 2 * roll.critical_range) },
    }
    sure = "sure" == game:ask(hero, game:is_silent() and HOW or game:text(HOW, mastery), options, ABOUT_MASTERY)
  end
  game:emit("talent", hero, mastery)
  if sure then
    roll.forced = "success"
    hero.had_sure_defence = hero.had_sure_defence or defence ~= nil
    game:say(SETTLED, terms.ACTIVITIES[roll.activity], FORETOLD.success, mastery)
  else
    roll.critical_range = 2 * roll.critical_range
  end
end

---Lets a luck token, or an effect, decide a roll with no die.
---@param roll roll
---@param args table
---@return boolean settled
local function settle(roll, args)
  local cause = roll.forced_by
  if args.luck and not (roll.forced == "critical" and not cause) then
    rolls.spend_luck(roll.creature)
    roll.forced = "critical"
  elseif cause then
    game:say(SETTLED, terms.ACTIVITIES[roll.activity], FORETOLD[roll.forced], cause)
    cause:spend()
  end
  return roll.forced ~= nil
end

---@param roll roll
---@return Text
local function label_of(roll)
  local name = roll.activity == "check" and game.detailed and terms.NAMES[roll.characteristic] or terms.ACTIVITIES[roll.activity]
  return game:text(LABEL, name, roll.goal)
end

---Makes a roll. Its arguments are those of `rolls.assess`.
---@param creature Creature
---@param activity string
---@param characteristic string
---@param opponent Creature?
---@param tool (weapon|spell)?
---@param args table?
---@return boolean success
---@return boolean critical
---@return integer face 0 if no die was rolled
function rolls.make(creature, activity, characteristic, opponent, tool, args)
  args = args or PLAIN
  local roll = rolls.assess(creature, activity, characteristic, opponent, tool, args)
  local mastery = rolls.mastery(creature, activity, tool)
  if not settle(roll, args) and mastery then
    apply_mastery(roll, mastery, args)
  end
  if mastery and mastery.kind == "effect" then
    mastery:spend()
  end
  -- Whatever is done while a real die waits counts for this roll.
  while not roll.forced and game:is_manual(creature) do
    local changed, added = game:await_dice("1d20", creature, label_of(roll), LATE_EXTRAS)
    if not changed then
      break
    end
    local keen_range = roll.critical_range
    args = added and rolls.extend(creature, activity, args, added) or args
    roll = rolls.assess(creature, activity, characteristic, opponent, tool, args)
    roll.critical_range = math.max(roll.critical_range, keen_range)
    settle(roll, args)
  end

  local forced, goal, range, face = roll.forced, roll.goal, roll.critical_range, 0
  local success, critical = forced ~= "failure", forced == "critical"
  if not forced then
    face = game:roll("1d20", creature, game:is_silent() and UNWORDED[activity] or { purpose = activity, text = label_of(roll) })
    success = face <= 1 or face < 20 and face <= goal
    critical = success and face <= range
  end
  game:emit("rolled", creature, activity, success, critical, face, opponent)
  return success, critical, face
end

---Makes a free roll and says how it went.
---@param creature Creature
---@param characteristic string
---@param opponent Creature?
---@param args table?
---@param activity string? `check` unless given
---@return boolean success
---@return boolean critical
function rolls.check(creature, characteristic, opponent, args, activity)
  local success, critical = rolls.make(creature, activity or "check", characteristic, opponent, nil, args)
  game:say(critical and EXCELS or success and SUCCEEDS or FAILS, creature)
  return success, critical
end

---Adds to an action's parameters those of every roll.
---@param params table
---@return table
function rolls.params(params)
  params.mod = { "number", { en = "What the situation adds to the goal.", fr = "Ce que la situation ajoute au seuil." },
    named = true, min = -100, max = 100 }
  params.difficulty = { "choice", { en = "How hard it is, under the simplest rules.", fr = "La difficulté, en règles simplissimes." },
    named = true, choices = terms.DIFFICULTIES, name = "difficulté" }
  params.qualifier = { "flag", { en = "The hero’s qualifier applies: +3.", fr = "Le qualificatif s’applique : +3." }, name = QUALIFIER }
  params.luck = { "flag", { en = "Spend a token for a critical success.", fr = "Dépenser un jeton pour un critique." }, name = "chance" }
  params.sure = { "flag", SURE_TEXT, name = SURE }
  params.keen = { "flag", { en = "Double the critical range.", fr = "Doubler les chances de critique." }, name = KEEN }
  return params
end

---Why a roll cannot be bent so here, whoever makes it.
---@param args table
---@return Text?
function rolls.forbid_ruling(args)
  if (args.mod or args.qualifier or args.difficulty) and not game:has_gm() and game:in_crawl() then
    return GM_ONLY
  end
end

---Why the arguments of `rolls.params` cannot be used on this roll, if they cannot.
---@param creature Creature who rolls
---@param args table
---@param activity string
---@param tool (weapon|spell)?
---@return Text?
function rolls.forbid(creature, args, activity, tool)
  local ruling = rolls.forbid_ruling(args)
  if ruling then
    return ruling
  elseif args.difficulty and game.detailed then
    return SIMPLEST_ONLY
  elseif args.qualifier and not (game.qualifiers and creature:owned("qualifier")[1]) then
    return forbids.without("qualifiers") or game:text(NO_QUALIFIER, creature)
  elseif args.luck and not (game.luck and creature.kind == "hero" and creature.luck > 0) then
    return forbids.without("luck") or game:text(NO_TOKEN, creature)
  elseif args.sure and args.keen then
    return NOT_BOTH
  elseif (args.sure or args.keen) and not rolls.mastery(creature, activity, tool) then
    return NOT_EXPERT
  elseif args.sure and terms.DEFENCES[activity] and creature.had_sure_defence then
    return SURE_ONCE
  end
end

---The words of `rolls.params`, for a roll that answers a question.
rolls.EXTRAS = {
  { id = "sure", name = SURE }, { id = "keen", name = KEEN }, unpack(LATE_EXTRAS),
}

---@param word any
---@return string? id
local function difficulty_called(word)
  for _, term in ipairs(terms.DIFFICULTIES) do
    if word == term.id or word == term.name.fr:lower() then
      return term.id
    end
  end
end

---Adds to a roll's arguments the `rolls.EXTRAS` that were typed, or refuses them.
---@param creature Creature
---@param activity string
---@param args table
---@param added table
---@return table
function rolls.extend(creature, activity, args, added)
  local all, typed = {}, {}
  for _, name in ipairs { "mod", "difficulty", "qualifier", "luck", "sure", "keen" } do
    local given = added[name]
    if given then
      if name == "mod" then
        given = type(given) == "number" and math.abs(given) <= 100 and given + (args.mod or 0)
      else
        given = name == "difficulty" and difficulty_called(given) or name ~= "difficulty" and given == true
      end
      if not given then
        game:refuse(BAD_EXTRA)
      end
    end
    all[name], typed[name] = given or args[name], given
  end
  local fault = rolls.forbid(creature, typed, activity)
  if fault then
    game:refuse(fault)
  end
  return all
end

return rolls
