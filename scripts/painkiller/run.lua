-- The run: a draw and a fight, then a reward, until the player or a boss falls. And the lone duel.

local opponents = require "opponents"

local LOTS = 2 ^ 30

local DRAWS = { en = "You draw the {name} capsule. {text}", fr = "Vous tirez la capsule {name}. {text}" }
local NO_DRAW = {
  en = "No time to draw a capsule, or to get back those that you used up.",
  fr = "Pas le temps de tirer une capsule, ni de récupérer celles qui ont servi.",
}
local DISSOLVES = { en = "The {1} capsule dissolves.", fr = "La capsule {1} se dissout." }
local KEPT = { en = "{1} is yours for good.", fr = "La capsule {1} est à vous pour de bon." }
local STRONGER = { en = "{name} now attacks with {strength} dice.", fr = "{name} attaque désormais avec {strength} dés." }
local STURDIER = { en = "{name} now shields with {defense} dice.", fr = "{name} se protège désormais avec {defense} dés." }
local NIMBLER = { en = "{name} now has {agility} in agility.", fr = "{name} a désormais {agility} en agilité." }
local PICK_REWARD = { en = "Win number {1}. What is your reward?", fr = "Victoire n° {1}. Quelle récompense prenez-vous ?" }
local WEARY = {
  en = "The fight has dragged on too long: from now on, shields fall apart as each round begins.",
  fr = "Le combat n’a que trop duré : désormais, les boucliers s’effritent au début de chaque manche.",
}
local FALLS = { en = "{1} falls.", fr = "{1} s’effondre." }
local VICTORY = { en = "{1} is no more. At last, nothing hurts.", fr = "{1} n’est plus. Enfin, plus rien ne fait mal." }
local DEFEAT = {
  en = "The run ends at fight {1}. Type retry to play the same run again.",
  fr = "La partie s’arrête au combat n° {1}. Tapez « rejouer » pour retenter la même.",
}

patch.kind "game" {
  fields = {
    drawn = { "entity", "The capsule drawn for this fight, which the player has yet to keep." },
    monsters_met = { "map", "The monsters that this run has met, by id.", hidden = true },
    rests_after = { "string", "How the last fight ended, while the run waits for /next.", hidden = true },
  },
}

---In the order of the menu.
local REWARDS = {
  {
    id = "heal",
    name = { en = "Heal", fr = "Soin" },
    text = { en = "Regain all your HP (you have {hp} of {max_hp}).", fr = "Récupérer tous vos PV (vous en avez {hp} sur {max_hp})." },
    grant = function(player) player:heal(player.max_hp) end,
  },
  {
    id = "hp",
    name = { en = "HP", fr = "PV" },
    text = { en = "+{2} max HP, and your HP in proportion.", fr = "+{2} PV max, et vos PV en proportion." },
    grant = function(player) player:hpup() end,
  },
  {
    id = "strength",
    name = { en = "Strength", fr = "Force" },
    text = { en = "One more attack die (you have {strength}).", fr = "Un dé d’attaque de plus (vous en avez {strength})." },
    several = { en = "{3} more attack dice (you have {strength}).", fr = "{3} dés d’attaque de plus (vous en avez {strength})." },
    grant = function(player)
      player.strength = player.strength + game.reward_dice
      game:say(STRONGER, player)
    end,
  },
  {
    id = "defense",
    name = { en = "Defense", fr = "Défense" },
    text = { en = "One more shield die (you have {defense}).", fr = "Un dé de bouclier de plus (vous en avez {defense})." },
    several = { en = "{3} more shield dice (you have {defense}).", fr = "{3} dés de bouclier de plus (vous en avez {defense})." },
    grant = function(player)
      player.defense = player.defense + game.reward_dice
      game:say(STURDIER, player)
    end,
  },
  {
    id = "keep",
    name = { en = "Keep", fr = "Garder" },
    text = { en = "Keep the {name} capsule for the rest of the run.", fr = "Garder la capsule {name} jusqu’à la fin de la partie." },
    for_drawn = true,
    grant = function()
      game:say(KEPT, game.drawn)
      game.drawn = nil
    end,
  },
  {
    id = "agility",
    name = { en = "Agility", fr = "Agilité" },
    text = {
      en = "+{4} agility, to hit and to dodge (you have {agility}).",
      fr = "+{4} en agilité, pour toucher et esquiver (vous avez {agility}).",
    },
    -- About once a level: with no limit, nothing would ever hit him.
    offered = function(player) return player.agility <= 2 * player.level end,
    grant = function(player)
      player.agility = player.agility + game.reward_agility
      game:say(NIMBLER, player)
    end,
  },
}

---@param player character
local function reward(player)
  local offered = {}
  for index, prize in ipairs(REWARDS) do
    local about = not prize.for_drawn and player or game.drawn
    if about and (not prize.offered or prize.offered(player)) then
      local wording = game.reward_dice ~= 1 and prize.several or prize.text
      local line = game:text(wording, about, game.reward_hp, game.reward_dice, game.reward_agility)
      offered[#offered + 1] = { id = prize.id, name = prize.name, text = line, value = index }
    end
  end
  REWARDS[game:ask(player, game:text(PICK_REWARD, player.wins), offered, { topic = "reward", about = game.drawn })].grant(player)
end

---Every capsule but the basic ones gets a lot, owned or not, so that what the player keeps does not shift the later draws.
---Homebrew draws its lots apart, so that a run with a new capsule is the same run until that one comes up.
---@param player character
local function draw(player)
  local drawn, best, basic = nil, 0, {}
  for _, id in ipairs(player.basics) do
    basic[game:definition("capsule", id)] = true
  end
  for _, capsule in ipairs(game:definitions("capsule")) do
    if capsule.drawable and not basic[capsule] then
      local lot = game:random(LOTS, capsule.shipped and "draws" or "homebrew draws")
      if lot > best and not player:has_capsule(capsule.id) then
        drawn, best = capsule, lot
      end
    end
  end
  if drawn then
    game.drawn = player:add_capsule(drawn.id)
    game:say(DRAWS, { name = drawn.name, text = drawn.text or "" })
  end
end

---@return character
local function the_player()
  return game:creatures("party")[1] or game:spawn("character:player")
end

---@param fled boolean?
local function next_fight(fled)
  local player = the_player() -- the GM may have turned the one who took the reward
  game.rests_after = nil
  if game.drawn then
    game:say(DISSOLVES, game.drawn.definition)
    player:drop_capsule(game.drawn)
  end
  for _, foe in ipairs(game:creatures("foes")) do
    if foe.down or foe.kind == "monster" then
      foe:remove()
    end
  end
  local rank = player.wins + 1
  local enemy = opponents.spawn(opponents.called_by(player) or opponents.unmet(rank, game.monsters_met), rank)
  game.monsters_met[enemy.definition.id] = true
  if fled then
    game:say(NO_DRAW)
  else
    draw(player)
  end
  game:fight()
end

---Goes on to the next fight, after a rest if the GM sets the pace.
---@param outcome string
local function move_on(outcome)
  if game:pause() then
    game.rests_after = outcome
  else
    next_fight(outcome == "fled")
  end
end

---@return monster?
local function beaten_boss()
  for _, foe in ipairs(game:creatures("foes")) do
    if foe:get("boss") and not foe.benched then
      return foe
    end
  end
end

---@param outcome string
---@return boolean goes_on
local function survives(outcome)
  if outcome == "lost" then
    game:narrate(DEFEAT, the_player().wins + 1)
    game:finish("lost")
  end
  return outcome ~= "lost"
end

---@param player character
local function win(player)
  player.wins = player.wins + 1
  local boss = beaten_boss()
  if boss then
    game:narrate(VICTORY, boss)
    return game:finish("won")
  end
  for _, foe in ipairs(game:creatures("foes")) do
    game:say(FALLS, foe)
  end
  if player.wins % game.wins_per_level == 0 then
    player:levelup()
  end
  opponents.foretell(player)
  reward(player)
  move_on("won")
end

encounter "run" {
  name = { en = "The run", fr = "La descente" },
  text = {
    en = "Win duel after duel, until you are strong enough to draw out CIPAATL. "
      .. "Wounds fill your pain gauge: from 100%, Relieve hurls it back.",
    fr = "Gagnez duel sur duel, jusqu’à avoir la force d’attirer CIPAATL. Les blessures remplissent votre jauge de douleur : "
      .. "dès 100 %, Libérer la renvoie à l’adversaire.",
  },
  hub = true,
  open = true,
  on_start = function(self, start)
    if start.encounter == self then
      next_fight()
    end
  end,
  -- Two shields that grow faster than they are worn down would make a fight endless.
  on_round = function(_, round)
    if round.number == game.shielded_rounds + 1 then
      game:say(WEARY)
    end
    if round.number > game.shielded_rounds then
      for _, fighter in ipairs(game:creatures()) do
        fighter.shield = 0
      end
    end
  end,
  on_fight_end = function(self, fight)
    if game.encounter ~= self or game.leaving or not survives(fight.outcome) then
      return
    end
    game:recover(fight.outcome == "fled")
    if fight.outcome == "won" then
      win(the_player())
    else
      move_on("fled")
    end
  end,
  on_rest_end = function()
    if game.rests_after then
      next_fight(game.rests_after == "fled")
    end
  end,
  on_skip = function() game.rests_after = nil end,
  -- The GM has slipped another encounter into the run.
  on_return = function(_, back)
    if survives(back.outcome) then
      game:recover()
      next_fight()
    end
  end,
}

encounter "duel" {
  name = { en = "A duel", fr = "Un duel" },
  text = { en = "One fight, with no draw and no reward.", fr = "Un seul combat, sans tirage ni récompense." },
  on_start = function()
    local rank = game.rank
    opponents.spawn(opponents.of_rank(rank), rank)
  end,
}

action "retry" {
  name = { en = "Retry", fr = "Rejouer" },
  aliases = { "réessayer" },
  text = { en = "Play the same run again from the start.", fr = "Rejouer la même partie depuis le début." },
  by = "party",
  during = "over",
  forbid = function()
    if game.over ~= "lost" then
      return { en = "Only a lost game can be retried.", fr = "On ne rejoue qu’une partie perdue." }
    end
  end,
  run = function() game:restart() end,
}
