signature "hypnosis" {
  name = { en = "Hypnosis", fr = "Hypnose" },
  text = { en = "A foe strikes another, or itself if alone, and loses its next turn.",
    fr = "Un ennemi en frappe un autre, ou lui-même s’il est seul, et perd son prochain tour." },
  target = "foe",
  use = function(_, user, target)
    local victim = target
    for _, foe in ipairs(user:enemies()) do
      if foe ~= target and (victim == target or foe.hp > victim.hp) then
        victim = foe
      end
    end
    game:say({ en = "{1}, glassy-eyed, strikes {2}.", fr = "{1}, le regard vide, frappe {2}." }, target, victim)
    target:apply("stunned")
    victim:hurt(target:get("damage") or target.level, target)
  end,
}
