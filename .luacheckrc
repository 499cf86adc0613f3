std = "lua51"
max_line_length = 140
ignore = { "212/self" }

read_globals = {
  game = { other_fields = true, read_only = false },
  -- What the host gives every script.
  "pack", "ruleset", "kind", "event", "action", "option", "bot", "rule", "encounter", "effect", "patch", "remove", "derive",
  -- The kinds that the games declare.
  "capsule", "character", "monster", "weapon", "gear", "qualifier", "spell", "consumable", "expertise", "signature", "archetype",
  "hero", "treasure", "perk", "consequence", "foe", "armor", "dwarf",
}

-- Fixtures that are broken or odd on purpose.
exclude_files = { "**/testdata/same/**", "**/testdata/stopped/**", "**/testdata/broken/**" }

-- Type files declare the globals as empty functions, and an annotation cannot be wrapped.
files["scripts/types"] = { ignore = { "111", "112", "121", "122", "212" }, max_comment_line_length = false }

-- The tests' own games have kinds of their own.
files["host/testdata/arena"] = { read_globals = { "fighter", "charm" } }
files["repl/testdata/cases/verb-params"] = { read_globals = { "mage" } }
