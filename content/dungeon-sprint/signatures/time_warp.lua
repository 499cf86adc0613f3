signature "time_warp" {
  name = { en = "Time warp", fr = "Distorsion temporelle" },
  text = {
    en = "Time stops for the foes: each loses its next turn.",
    fr = "Le temps se fige pour les ennemis : chacun perd son prochain tour.",
  },
  use = function(_, user)
    for _, foe in ipairs(user:enemies()) do
      foe:apply("stunned")
    end
  end,
}
