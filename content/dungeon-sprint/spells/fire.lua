spell "fire" {
  name = { en = "Fire", fr = "Feu" },
  text = { en = "Burns for X / 2 on each of 3 turns; critical X.", fr = "X / 2 dégâts par tour, pendant 3 tours ; critique X." },
  cast = function(_, casting)
    local heat = casting.critical and casting.level or math.max(1, math.floor(casting.level / 2))
    casting.target:apply("burning", { heat = heat, source = casting.caster })
  end,
}

effect "burning" {
  name = { en = "burning", fr = "en feu" },
  text = { en = "Takes damage as each of its turns starts.", fr = "Subit des dégâts au début de chacun de ses tours." },
  turns = 3,
  fields = { heat = 1, source = { "entity", "Who lit the fire." } },
  on_turn_start = function(self)
    game:say({ en = "{1} burns.", fr = "{1} brûle." }, self.bearer)
    self.bearer:hurt(self.heat, self.source)
  end,
}
