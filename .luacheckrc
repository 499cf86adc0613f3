std = "lua51"
max_line_length = 140
self = false

read_globals = {
  game = { other_fields = true, read_only = false },
  -- What the host gives every script.
  "pack", "ruleset", "kind", "event", "action", "option", "bot", "rule", "encounter", "effect", "patch", "remove", "derive",
  -- The kinds that the games declare.
  "capsule", "monster", "weapon", "gear", "qualifier", "spell", "consumable", "expertise", "signature", "archetype",
  "perk", "consequence", "foe", "armor",
}

-- Fixtures that are broken or odd on purpose.
exclude_files = { "**/testdata/same/**", "**/testdata/stopped/**", "**/testdata/broken/**" }
