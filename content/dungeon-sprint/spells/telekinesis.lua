local HOW_FAR = { en = "To what distance does {1} go? (0 is melee)", fr = "À quelle distance placer {1} ? (0 : au contact)" }
local TOO_HEAVY = { en = "{1} does not budge.", fr = "{1} ne bouge pas d’un pouce." }
local WHO_ELSE = { en = "Who else is moved?", fr = "Qui d’autre déplacer ?" }

---@param casting casting
---@param foe Creature
local function move(casting, foe)
  foe.distance = game:ask(casting.caster, game:text(HOW_FAR, foe), { min = 0, max = 2 }, { default = foe:get("ranged") and 0 or 2 })
end

spell "telekinesis" {
  name = { en = "Telekinesis", fr = "Télékinésie" },
  text = { en = "Moves a foe of level X / 2 or less anywhere; critical: a second one.",
    fr = "Déplace à volonté un ennemi de niveau X / 2 ou moins ; critique : un second." },
  cast = function(_, casting)
    if 2 * casting.target.level <= casting.level then
      move(casting, casting.target)
    else
      game:say(TOO_HEAVY, casting.target)
    end
    local others = {}
    for _, foe in ipairs(casting.critical and casting.caster:enemies() or {}) do
      if foe ~= casting.target and 2 * foe.level <= casting.level then
        others[#others + 1] = foe
      end
    end
    if others[1] then
      move(casting, others[2] and game:ask(casting.caster, WHO_ELSE, others) or others[1])
    end
  end,
}
