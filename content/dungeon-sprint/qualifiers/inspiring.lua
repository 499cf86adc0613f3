qualifier "inspiring" {
  name = { en = "Inspiring", fr = "Inspirant" },
  text = {
    en = "After any success, each ally has +3 on their next roll.",
    fr = "Après une réussite, chaque allié a +3 à son prochain jet.",
  },
  suits = { "charm" },
  on_rolled = function(self, roll)
    for _, friend in ipairs(roll.success and self.owner:friends() or {}) do
      if friend ~= self.owner then
        friend:apply("inspired")
      end
    end
  end,
}

effect "inspired" {
  name = { en = "inspired", fr = "inspiration" },
  text = { en = "+3 on the next roll.", fr = "+3 au prochain jet." },
  lasts = "always",
  on_roll = function(_, roll) roll.goal = roll.goal + 3 end,
  on_rolled = function(self) self:spend() end,
}
