weapon "club" {
  name = { en = "Club", fr = "Gourdin" },
  text = { en = "A critical stuns.", fr = "Un critique étourdit." },
  damage = 4,
  critical = 6,
  family = "blunt",
  on_critical = function(_, hit)
    game:say({ en = "{target} sees stars.", fr = "{target} voit trente-six chandelles." }, hit)
    hit.target:apply("stunned")
  end,
}
