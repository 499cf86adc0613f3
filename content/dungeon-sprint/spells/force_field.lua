spell "force_field" {
  name = { en = "Force field", fr = "Champ de force" },
  text = { en = "Absorbs 2X damage until the fight ends; critical 3X.", fr = "Absorbe 2X dégâts jusqu’à la fin du combat ; critique 3X." },
  target = "friend",
  cast = function(_, casting)
    local points = (casting.critical and 3 or 2) * casting.level
    casting.target:apply("barrier", { points = points })
    game:say({ en = "A barrier of {2} points surrounds {1}.",
      fr = "Une barrière de {2} points entoure {1}." }, casting.target, points)
  end,
}

effect "barrier" {
  name = { en = "barrier", fr = "barrière" },
  text = { en = "Absorbs damage, after armour.", fr = "Absorbe les dégâts, après l’armure." },
  fields = { points = 4 },
  on_damaged = {
    phase = "barrier",
    run = function(self, blow)
      local absorbed = math.max(0, math.min(self.points, blow.amount))
      blow.amount, self.points = blow.amount - absorbed, self.points - absorbed
      game:say({ en = "The barrier absorbs {1} ({2} left).", fr = "La barrière absorbe {1} (reste {2})." }, absorbed, self.points)
      if self.points == 0 then
        self:detach()
      end
    end,
  },
}
