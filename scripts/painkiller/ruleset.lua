-- PAINKILLER, by teegre: what the host needs to know of it.

require "lib.scenes"
local extras = require "lib.extras"
local display = require "display"
local tactics = require "tactics"

option "difficulty" {
  type = "string",
  name = { en = "difficulty", fr = "difficulté" },
  text = {
    en = "How fast opponents grow: normal, or classic as in the author’s program.",
    fr = "La progression des adversaires : normal, ou classic comme dans le programme de l’auteur.",
  },
  values = { "normal", "classic" },
  default = "normal",
}

option "rank" {
  type = "integer",
  name = { en = "rank", fr = "rang" },
  text = { en = "The rank of the opponent in a duel.", fr = "Le rang de l’adversaire dans un duel." },
  default = 1,
  min = 1,
  max = 999,
}

ruleset "painkiller" {
  name = "PAINKILLER",
  text = { en = "Dice duels and pain, by teegre.", fr = "Des duels aux dés et de la douleur, par teegre." },
  help = {
    en = "Each turn, use one capsule. Attack: your two dice and agility must beat the foe’s one die and agility; then roll your "
      .. "strength dice. Shield: add your defense dice to a shield that absorbs hits. If every die shows its highest face, the value "
      .. "doubles.\nLost HP becomes pain, and the gauge is pain over current HP. From 100%, Relieve multiplies an attack by the gauge, "
      .. "empties it and heals. The foe can do the same: leave it barely alive, and its next blow may be huge.\n"
      .. "You draw a capsule before each fight and pick a reward after it. HP and pain carry over. Every fifth win is a level. "
      .. "When your strength times the faces of your dice reaches 64, CIPAATL comes. Beat it to win.",
    fr = "À chaque tour, utilisez une capsule. Attaque : vos deux dés plus l’agilité doivent battre le dé adverse plus l’agilité ; "
      .. "lancez alors vos dés de force. Bouclier : vos dés de défense s’ajoutent à un bouclier qui absorbe les coups. Si tous les "
      .. "dés sont au maximum, la valeur double.\nLes PV perdus deviennent de la douleur, que la jauge rapporte aux PV restants. "
      .. "Dès 100 %, Libérer multiplie une attaque par la jauge, la vide et vous soigne. L’adversaire en fait autant : s’il survit "
      .. "de justesse, son prochain coup peut être énorme.\nVous tirez une capsule avant chaque combat et choisissez une récompense "
      .. "après. PV et douleur sont conservés. Cinq victoires font un niveau. Quand votre force multipliée par les faces de vos dés "
      .. "atteint 64, CIPAATL arrive. Battez-le pour gagner.",
  },
  questions = { reward = { name = { en = "reward", fr = "récompense" } } },
  purposes = {
    hit = "Either side of the hit contest.",
    luck = "Either side of the luck contest.",
    attack = "The value of an attack, once it has hit.",
    shield = "The dice of Shield.",
    poison = "The dose of Poison.",
    value = "`roll` with no label. With one, such as a capsule's name, the purpose is made from it.",
    check = "A scene's check.",
    damage = "Dice given to `hurt`.",
    healing = "Dice given to `heal`.",
    amount = "Dice in the `add` of a scene.",
  },
  encounter = "run",
  party = function() game:spawn("character:player") end,
  hurt = function(fighter, amount) fighter:hurt(amount) end,
  heal = function(fighter, amount) fighter:heal(amount) end,
  give = function(fighter, definition)
    if definition.kind ~= "capsule" then
      fighter:give(definition)
    elseif fighter:add_capsule(definition.id) == game.drawn then
      game.drawn = nil
    end
  end,
  headline = display.headline,
  status = display.status,
  sheet = display.sheet,
  score = tactics.score,
  points = require "lib.points",
  rulings = { "mod" },
  bot = "tactician",
  machine = "machine",
}

local MOD_ONLY = { "mod" }

patch.rule "scenes" {
  check_extras = MOD_ONLY,
  cast = { "enemy" },
  check_keys = {
    contest = { "string", values = { "hit", "luck" }, required = true },
    against = { "integer", min = 1 },
    mod = { "integer" },
  },
  plain_checks = true,
}

local NEEDS = { en = "needs {1}", fr = "il faut {1}" }

patch.kind "game" {
  methods = {
    check = {
      signature = "fun(self: game, fighter: character, spec: { contest: string, against?: integer }, added?: table): string",
      text = "A scene's check: his side of the `hit` or `luck` contest must reach `against`, by default 10, less `mod`.",
      run = function(_, fighter, spec, added)
        local dice = "2d" .. fighter:faces() .. (spec.contest == "hit" and "+{agility}" or "+1d6")
        local against = (spec.against or 10) - (spec.mod or 0) - extras.mod(added)
        while game:is_manual(fighter) do
          local changed, more = game:await_dice(dice, fighter, game:text(NEEDS, against), MOD_ONLY)
          if not changed then
            break
          end
          against = against - extras.mod(more)
        end
        return game:roll(dice, fighter, { purpose = "check", text = game:text(NEEDS, against) }) >= against and "success" or "failure"
      end,
    },
  },
}
