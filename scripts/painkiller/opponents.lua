-- Who the player meets, and how a fight opens.

local STARTS = { en = "The coin falls: {1} goes first.", fr = "Pile ou face : {1} commence." }
local ENTERS = { en = "{name}, rank {rank}. {text}", fr = "{name}, rang {rank}. {text}" }

local opponents = {}

---One of the monsters that appear at a rank. The classic game has only those that carry nothing.
---@param rank integer
---@return Definition|string
function opponents.of_rank(rank)
  local classic = game.difficulty == "classic"
  local picked, seen = "monster:enemy", 0
  for _, monster in ipairs(game:definitions("monster")) do
    if monster.min_rank <= rank and rank <= monster.max_rank
      and not (monster.boss or monster.hidden or classic and #monster.carries > 0) then
      seen = seen + 1
      if game:random(seen, "monsters") == 1 then
        picked = monster
      end
    end
  end
  return picked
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

---@param monster Definition|string
---@param rank integer
function opponents.spawn(monster, rank)
  local enemy = game:spawn(monster, { id = "enemy", rank = rank, classic = game.difficulty == "classic" })
  game:narrate(enemy.text and ENTERS or "{name}", enemy)
end

rule "duelling" {
  name = { en = "Duelling", fr = "Duel" },
  text = {
    en = "Everyone comes in with his capsules, and a coin toss says who starts.",
    fr = "Chacun entre avec ses capsules, et on tire à pile ou face pour savoir qui commence.",
  },
  hidden = true,
  on_spawn = function(_, spawn)
    local fighter = spawn.creature
    for _, id in ipairs(fighter.basics) do
      fighter:add_capsule(id)
    end
    for _, id in ipairs(fighter.carries) do
      fighter:add_capsule(id)
    end
  end,
  on_fight_start = function()
    local first = game:party()[1]
    if game:random(2) == 1 then
      game:lead("foes")
      first = first and first:opponent()
    end
    game:say(STARTS, first)
  end,
}

return opponents
