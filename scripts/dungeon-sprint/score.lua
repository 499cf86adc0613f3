-- How well the party stands, for hints and for bots that try an action out.

local LONGEST_COUNTED = 3 -- turns of an effect

---An effect on a foe is taken to hinder it, and one on a hero to help him unless it is timed and modifies nothing, like poison.
---@param creature Creature
---@return number worth to the party
local function effects(creature)
  local total = 0
  for _, effect in ipairs(creature:attached("effect")) do
    local turns = math.min(effect.turns or 2, LONGEST_COUNTED)
    if creature.side == "foes" then
      total = total + turns * (1 + creature.level / 4)
    else
      total = total + (effect.turns and not effect.modifies and -turns or turns)
    end
  end
  return total
end

---@return number score the party's HP, pools and items, less what the foes have left
return function()
  local total, foes = 0, game:foes()
  for _, hero in ipairs(game:party()) do
    total = total + 8 + 1.5 * hero.hp + (foes[1] and effects(hero) or 0)
    if hero.kind == "hero" then
      total = total + 0.25 * (hero.strength + hero.movement + hero.dexterity + hero.mental) + 3 * hero.luck + 2 * #hero:owned("consumable")
    end
  end
  for _, ally in ipairs(game:allies()) do
    total = total + ally.hp / 2 + ally.level
  end
  for _, foe in ipairs(foes) do
    total = total - foe.hp - 2 * (foe:get("damage") or foe.level) + math.min(foe.hp, effects(foe))
  end
  return total
end
