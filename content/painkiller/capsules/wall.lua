capsule "wall" {
  name = { en = "Wall", fr = "Mur" },
  text = { en = "Stops the next hit on you.", fr = "Arrête le prochain coup qui vous vise." },
  says = { en = "{1} raises a wall.", fr = "{1} élève un mur." },
  target = "self",
  on_hit = { phase = "block", run = function(self, hit)
    hit:cancel(self.name)
    game:say({ en = "The wall takes the hit, and crumbles.", fr = "Le mur encaisse le coup et s’écroule." })
    self:detach()
  end },
}
