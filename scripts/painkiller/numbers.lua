-- The numbers of the game, which a pack changes with patch.option.

local constant = require "lib.constant"

option "wins_per_level" {
  type = "integer", default = 5, min = 1,
  name = { en = "wins per level", fr = "victoires par niveau" },
  text = { en = "How many wins make a level.", fr = "Le nombre de victoires qui font un niveau." },
}

constant("highest_factor", 2, {
  en = "What multiplies a roll whose dice are all at their highest.",
  fr = "Ce qui multiplie un jet dont tous les dés sont au maximum.",
})
constant("reward_hp", 25, { en = "The max HP of the HP reward.", fr = "Les PV max de la récompense PV." })
constant("reward_dice", 1, { en = "The dice of the Strength and Defense rewards.", fr = "Les dés des récompenses Force et Défense." })
constant("reward_agility", 1, { en = "The agility of the Agility reward.", fr = "L’agilité de la récompense Agilité." })
constant("level_hp", 25, { en = "The max HP that a level brings.", fr = "Les PV max qu’apporte un niveau." })
constant("level_healing", 5, { en = "The self-healing that a level brings.", fr = "L’auto-guérison qu’apporte un niveau." })
constant("shielded_rounds", 100, {
  en = "In a run, the rounds after which shields fall apart.",
  fr = "Dans une descente, les manches après lesquelles les boucliers s’effritent.",
})
