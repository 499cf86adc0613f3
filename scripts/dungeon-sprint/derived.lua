-- A scroll for every spell and a summoning stone for every creature, homebrew included.

local STRONGEST_FOUND = 3

---@param words string|table
---@param language string
---@return string
local function said_in(words, language)
  return type(words) == "string" and words or words[language]
end

---@param definition Definition
---@param language string
---@return string
local function name_in(definition, language)
  return said_in(definition.name or definition.id, language)
end

---@param definition Definition
---@return string
local function french_of(definition)
  local name = name_in(definition, "fr"):gsub("^É", "é"):lower()
  return (name:find("^[aeiou]") or name:find("^é")) and "d’" .. name or "de " .. name
end

derive "scrolls" {
  from = "spell",
  to = "consumable",
  make = function(spell)
    return "scroll_" .. spell.id, {
      name = { en = "Scroll of " .. name_in(spell, "en"):lower(), fr = "Parchemin " .. french_of(spell) },
      text = {
        en = "X = 4, with no roll or cost. " .. said_in(spell.text or "", "en"),
        fr = "X = 4, sans jet ni coût. " .. said_in(spell.text or "", "fr"),
      },
      spell = spell.id,
      target = spell.target,
      hidden = spell.hidden,
      frequency = 2,
    }
  end,
}

derive "stones" {
  from = "monster",
  to = "consumable",
  make = function(monster)
    if not monster.has_stone then
      return
    end
    local common = monster.level <= STRONGEST_FOUND and not monster.boss and (monster.tribe == nil or monster.tribe == "beast")
    return "stone_" .. monster.id, {
      name = { en = name_in(monster, "en") .. " stone", fr = "Pierre " .. french_of(monster) },
      text = {
        en = "Summons a level " .. monster.level .. " ally at will, until it dies.",
        fr = "Invoque à volonté un allié de niveau " .. monster.level .. ", tant qu’il vit.",
      },
      summons = monster.id,
      target = "self",
      hidden = monster.hidden,
      price = common and 60 + 40 * monster.level or 0,
      frequency = common and 1 or 0,
    }
  end,
}
