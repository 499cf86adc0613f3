capsule "bomb" {
  name = { en = "Bomb", fr = "Bombe" },
  text = {
    en = "When the fuse runs out, its user dies and the foe takes a hit of the HP that he had.",
    fr = "Au bout de la mèche, son porteur meurt et inflige à l’adversaire les PV qui lui restaient.",
  },
  says = { en = "{1} lights a fuse.", fr = "{1} allume une mèche." },
  note = { en = "turns before the blast: {fuse}", fr = "tours avant l’explosion : {fuse}" },
  fields = { fuse = 0 },
  target = "self",
  once = true,
  drawable = false,
  on_attach = function(self) self.fuse = 2 * self.bearer:faces() end,
  on_turn_start = function(self)
    local bomber, blast = self.bearer, self.bearer.hp
    self.fuse = self.fuse - 1
    if self.fuse <= 0 and blast > 0 then
      game:say({ en = "{1} blows up!", fr = "{1} explose !" }, bomber)
      self:detach()
      bomber.hp = 0
      bomber:opponent():hurt(blast, bomber)
    end
  end,
}
