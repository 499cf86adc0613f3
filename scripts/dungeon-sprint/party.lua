-- The party: the GM's table, the ready heroes, and the actions that set out and go on.

local function ready()
  for _, hero in ipairs(game:definitions("hero")) do
    if hero.ready then
      game:spawn(hero)
    end
  end
end

local shared = require "lib.party" { kind = "hero", most = 6, ready = ready }

local party = { ready = ready, check_name = shared.check_name, check_size = shared.check_size, gathering = shared.gathering }

---The heroes who take part, standing or not.
---@return hero[]
function party.heroes()
  local heroes = {}
  for _, hero in ipairs(game:creatures("party")) do
    if hero.kind == "hero" and not hero.benched then
      heroes[#heroes + 1] = hero
    end
  end
  return heroes
end

---@return hero[]
function party.standing()
  local heroes = {}
  for _, hero in ipairs(game:party()) do
    heroes[#heroes + 1] = hero.kind == "hero" and hero or nil
  end
  return heroes
end

return party
