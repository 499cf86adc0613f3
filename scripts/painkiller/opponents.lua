-- Who the player meets, and how he comes to each fight.

local YOU_START = { en = "You win the toss, and go first.", fr = "Pile ou face : vous commencez." }
local FOE_STARTS = { en = "You lose the toss, and go second.", fr = "Pile ou face : l’adversaire commence." }
local AMBUSH = { en = "An ambush! You go second.", fr = "Embuscade ! L’adversaire commence." }
local ENTERS = { en = "{name}, rank {rank}. {text}", fr = "{name}, rang {rank}. {text}" }
local MIND = { en = "Mind: {1}.", fr = "Attention : {1}." }

local opponents = {}

---The monsters that appear at a rank. The classic game has only those that carry nothing, and have no quirk.
---@param rank integer
---@param quirks boolean
---@return Definition[]
local function at_rank(rank, quirks)
  local classic, found = game.difficulty == "classic", {}
  for _, monster in ipairs(game:definitions("monster")) do
    local barred = classic and #monster.carries > 0 or monster.quirk and (classic or not quirks)
    if monster.min_rank <= rank and rank <= monster.max_rank and not (monster.boss or monster.hidden or barred) then
      found[#found + 1] = monster
    end
  end
  return found
end

---An opponent for a lone duel, which has just the numbers of its rank.
---@param rank integer
---@return Definition|string
function opponents.of_rank(rank)
  ---@type Definition|string
  local picked = "monster:stranger"
  for seen, monster in ipairs(at_rank(rank, false)) do
    if game:random(seen, "monsters") == 1 then
      picked = monster
    end
  end
  return picked
end

---An opponent for a run: one that it has yet to meet, while there is any.
---@param rank integer
---@param met table<string, boolean> by id
---@return Definition|string
function opponents.unmet(rank, met)
  local all, unmet = at_rank(rank, true), {}
  for _, monster in ipairs(all) do
    if not met[monster.id] then
      unmet[#unmet + 1] = monster
    end
  end
  return game:pick(#unmet > 0 and unmet or all, "monsters") or "monster:stranger"
end

---The first monster whose time has come, if any.
---@param player character
---@return Definition?
function opponents.called_by(player)
  for _, monster in ipairs(game:definitions("monster")) do
    if monster.appears and monster:appears(player) then
      return monster
    end
  end
end

---Tells the player what stands between him and the monsters that wait for their time.
---@param player character
function opponents.foretell(player)
  for _, monster in ipairs(game:definitions("monster")) do
    local omen = monster.omen and monster:omen(player)
    if omen then
      game:narrate(omen)
    end
  end
end

---@param monster Definition|string
---@param rank integer
---@return monster
function opponents.spawn(monster, rank)
  local enemy = game:spawn(monster, { rank = rank, classic = game.difficulty == "classic" })
  game:narrate(enemy.text and ENTERS or "{name}", enemy)
  if enemy.quirk then
    game:say(MIND, game:text(enemy.quirk, enemy))
  end
  return enemy
end

patch.kind "encounter" { fields = { ambush = { "boolean", "Whether its foes go first, with no toss.", hidden = true } } }

patch.kind "game" {
  fields = { fought = { "boolean", "Whether the party has yet to recover from a fight.", hidden = true } },
  methods = {
    recover = {
      signature = "fun(self: game, fled?: boolean)",
      text = "Resets the party's characters, once after each fight.",
      run = function(self, fled)
        if self.fought then
          self.fought = false
          for _, fighter in ipairs(self:party()) do
            fighter:reset(fled)
          end
        end
      end,
    },
  },
}

rule "duelling" {
  name = { en = "Duelling", fr = "Duel" },
  text = {
    en = "Everyone comes in with his capsules, and a coin toss says who starts.",
    fr = "Chacun entre avec ses capsules, et on tire à pile ou face pour savoir qui commence.",
  },
  hidden = true,
  on_spawn = function(_, spawn)
    local fighter = spawn.creature
    local basics, carries = fighter.basics, fighter.carries
    for index = 1, #basics do
      fighter:give(basics[index])
    end
    for index = 1, #carries do
      fighter:add_capsule(carries[index])
    end
  end,
  on_start = { phase = "first", run = function() game:recover() end },
  on_fight_start = function()
    game.fought = true
    if game.encounter.ambush then
      game:lead("foes")
      return game:say(AMBUSH)
    end
    local foe_starts = game:random(2) == 1
    if foe_starts then
      game:lead("foes")
    end
    game:say(foe_starts and FOE_STARTS or YOU_START)
  end,
}

return opponents
