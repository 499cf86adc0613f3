local function shrug_off(self, harm)
  harm:cancel(self.name)
  game:say({ en = "The shell keeps {1} from harm.", fr = "La carapace protège {1}." }, self.bearer)
end

capsule "shell" {
  name = { en = "Shell", fr = "Carapace" },
  text = {
    en = "No hit or poison harms you until you attack. You can pass meanwhile.",
    fr = "Ni coup ni poison ne vous atteint tant que vous n’attaquez pas. Vous pouvez passer en attendant.",
  },
  says = { en = "{1} withdraws into a shell.", fr = "{1} rentre dans sa carapace." },
  target = "self",
  fields = { allows_pass = true },
  on_attach = function(self) self.bearer:add_capsule("pass") end,
  on_detach = function(self) self.bearer:drop_capsule("pass") end,
  on_hit = { phase = "ignore", run = shrug_off },
  on_drained = shrug_off,
  on_uses = function(self, use)
    if use.capsule.offensive then
      self:detach()
    end
  end,
}
