-- Waiting out a lost balance. Foes have no turn, so time alone would cost nothing: one of them gets to wind up.

local aims = require "aims"
local moves = require "moves"

local STEADY = {
  en = "A dwarf only waits while he is off balance: attack, defend or try something.",
  fr = "Un nain n’attend que s’il a perdu l’équilibre : attaquez, défendez ou tentez autre chose.",
}
local WAITS = { en = "{1} looks for both feet, and finds them.", fr = "{1} cherche ses deux pieds, et les retrouve." }
local LINE = { en = "No roll, but {1} winds up its next blow.", fr = "Aucun jet, mais {1} prend son élan." }

action "wait" {
  name = { en = "Wait", fr = "Attendre" },
  text = { en = "Get your balance back, while a foe winds up.", fr = "Retrouver l’équilibre, pendant qu’un ennemi prend son élan." },
  during = "fight",
  forbid = function(dwarf)
    if not dwarf:why_no_attack() then
      return STEADY
    end
    return moves.why_not(dwarf)
  end,
  describe = function(dwarf)
    local foe = aims.enemy(dwarf)
    return foe and game:text(LINE, foe)
  end,
  run = function(dwarf)
    game:say(WAITS, dwarf)
    local foe = aims.enemy(dwarf)
    if foe then
      aims.afflict(foe, "effect:winding_up")
    end
  end,
}
