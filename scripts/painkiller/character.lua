-- The two kinds of fighter and their numbers. Their methods are in combat.lua, pockets.lua and growth.lua.

local BASICS = { "capsule:attack", "capsule:shield", "capsule:relieve" }
local NEVER_CALLED = {
  en = "boss is set, and a boss is never picked by rank, so it can never appear. "
    .. "Say when it comes, as in: appears = function(self, player) return player.wins >= 5 end",
  fr = "boss est vrai, et un boss n’est jamais tiré selon son rang : il n’apparaîtra jamais. "
    .. "Dites quand il vient, comme dans : appears = function(self, player) return player.wins >= 5 end",
}

---A number of the character sheet.
---@param name Text
---@param meaning string
---@param default integer|fun(definition: table): integer
---@param min integer
---@param max string?
local function stat(name, meaning, default, min, max)
  return { "integer", meaning, name = name, default = default, min = min, max = max }
end

---The fields that every fighter has, after `fields`.
---@param fields table
---@param start table the defaults of the five numbers that set fighters apart
local function fighter(fields, start)
  fields.max_hp = stat({ en = "Max HP", fr = "PV max" }, "The most HP that he can have.", start.max_hp, 1)
  fields.hp = stat({ en = "HP", fr = "PV" }, "He falls at 0.", function(self) return self.max_hp end, 0, "max_hp")
  fields.strength = stat({ en = "Strength", fr = "Force" }, "Attack dice.", start.strength, 1)
  fields.defense = stat({ en = "Defense", fr = "Défense" }, "Shield dice.", start.defense, 1)
  fields.level = stat({ en = "Level", fr = "Niveau" }, "His dice have level + 5 faces.", start.level, 1)
  fields.agility = stat({ en = "Agility", fr = "Agilité" }, "Added in the hit contest.", start.agility, 0)
  fields.self_healing = stat({ en = "Self-healing", fr = "Auto-guérison" }, "The percentage of `max_hp` that he heals at a time.", 10, 0)
  fields.shield = stat({ en = "Shield", fr = "Bouclier" }, "Absorbs hits.", 0, 0, "max_hp")
  fields.pain = stat({ en = "Pain", fr = "Douleur" }, "In points; the gauge compares it with `hp`.", 0, 0)
  fields.damage = { "integer", "What his attacks are worth, in place of a roll of his attack dice.", min = 0 }
  fields.dice_factor = { "integer", "Multiplies the number of his attack dice.", default = 1, min = 1 }
  fields.hit_factor = { "integer", "Multiplies the value of his attacks.", default = 1, min = 0 }
  fields.numb = { "integer", "Above 0, damage gives him no pain.", default = 0 }
  fields.basics = { "list", "The capsules that everyone owns.", of = "capsule", default = BASICS, hidden = true }
  fields.carries = { "list", "The other capsules that he starts with.", of = "capsule" }
  fields.immunities = { "list", "The capsules that cannot be used on him.", of = "capsule" }
  return fields
end

kind "character" {
  name = { en = "character", fr = "personnage" },
  text = { en = "The player’s fighter.", fr = "Le personnage du joueur." },
  is = "creature",
  side = "party",
  usual_id = "player",
  fields = fighter({
    wins = stat({ en = "Wins", fr = "Victoires" }, "Fights won in this run.", 0, 0),
  }, { max_hp = function(self) return self.hp or 100 end, strength = 2, defense = 1, level = 1, agility = 2 }),
}

local floor, max = math.floor, math.max

-- The fields that a monster shares with a character are worked out before its rank is.
local function rank(self) return self.rank or self.min_rank end

local function rank_level(self) return self.classic and 1 or 1 + floor((rank(self) - 1) / 5) end

kind "monster" {
  like = "character",
  name = { en = "monster", fr = "monstre" },
  text = { en = "An opponent, whose numbers follow its rank.", fr = "Un adversaire, dont les valeurs découlent du rang." },
  side = "foes",
  usual_id = "enemy",
  fields = fighter({
    min_rank = { "integer", "The first rank at which it appears.", default = 1, min = 1 },
    max_rank = { "integer", "The last rank at which it appears.", default = 999, min = 1 },
    rank = stat({ en = "Rank", fr = "Rang" }, "In a run, the player's wins + 1.", function(self) return self.min_rank end, 1),
    wins = { "integer", "Only the player counts wins.", default = 0, hidden = true },
    classic = { "boolean", "Whether its numbers follow the `classic` difficulty.", hidden = true },
    quirk = {
      "text", "What sets it apart, for the status, filled from its fields. It keeps it out of lone duels and of the classic game.",
    },
    boss = { "boolean", "Whether its fall wins the run. A boss is never picked by rank." },
    appears = {
      "function", "Returns true when it must be the next opponent of a run.",
      signature = "fun(self: Definition, player: character): boolean",
    },
    omen = {
      "function", "Returns what the player is told of its coming, before each reward.",
      signature = "fun(self: Definition, player: character): Text?",
    },
  }, {
    max_hp = function(self) return self.hp or self.classic and 24 * rank(self) or 12 + 12 * rank(self) end,
    strength = function(self) return self.classic and rank(self) or floor((rank(self) + 1) / 2) end,
    defense = function(self) return max(1, self.classic and rank(self) - 1 or floor(rank(self) / 2)) end,
    level = rank_level,
    agility = rank_level,
  }),
  check = function(definition)
    if definition.max_rank < definition.min_rank then
      return { en = "max_rank is below min_rank, so it would never appear", fr = "max_rank est sous min_rank : il n’apparaîtrait jamais" }
    end
  end,
  warn = function(definition, named)
    if definition.boss and not definition.appears and not definition.hidden and not named then
      return NEVER_CALLED
    end
  end,
}

character "player" {
  name = { en = "Player", fr = "Joueur" },
  text = { en = "Two dice, a shield and everything to prove.", fr = "Deux dés, un bouclier et tout à prouver." },
}

-- For a rank at which no other monster appears.
monster "stranger" {
  name = { en = "Stranger", fr = "Inconnu" },
  text = { en = "Nameless, and in your way.", fr = "Sans nom, et en travers du chemin." },
  hidden = true,
}
