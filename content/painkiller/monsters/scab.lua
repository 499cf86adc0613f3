monster "scab" {
  name = { en = "Scab", fr = "Croûte" },
  text = { en = "You were told not to pick at it.", fr = "On vous avait dit de ne pas y toucher." },
  quirk = { en = "starts with a thick shield", fr = "commence bien protégée" },
  min_rank = 2,
  defense = 1,
  on_spawn = function(self) self:add_shield(self:share(50)) end,
}
