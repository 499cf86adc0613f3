spell "wind" {
  name = { en = "Wind", fr = "Vent" },
  text = { en = "Pushes back every foe of level X or less; critical: also X damage.",
    fr = "Repousse tous les ennemis de niveau X ou moins ; critique : X dégâts en plus." },
  target = "foes",
  cast = function(_, casting)
    for _, foe in ipairs(casting.caster:enemies()) do
      if foe.level <= casting.level then
        foe.distance = foe.distance + 1
        game:say({ en = "The gust throws {1} back.", fr = "La rafale repousse {1}." }, foe)
        if casting.critical then
          foe:hurt(casting.level, casting.caster)
        end
      end
    end
  end,
}
