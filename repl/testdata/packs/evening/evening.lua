encounter "camp" { foes = { "goblin" }, reward = { give = { "weapon:sword", "weapon:sword", "weapon:sword" }, item = "Silver key" } }
encounter "road" { foes = { "wolf" } }
encounter "aside" { foes = { "goblin" } }
encounter "inn" { open = true }
encounter "journey" { hub = true, open = true, route = { "camp", "road", "inn", { "door", "river" } } }

encounter "door" {
  steps = { { ask = "A door.", options = {
    { id = "unlock", needs = { item = "silver key" }, take_item = "Silver key", say = "It opens." },
    { id = "force", name = "Force it", who = "choose", check = { characteristic = "strength" },
      success = "It gives.", failure = "It holds." },
    { id = "ask_mira", who = "mira", say = "{name} knocks." },
    { id = "wait" },
  } } },
}

encounter "river" {
  steps = { { ask = "A river.", options = {
    { id = "wade", who = "party", check = { characteristic = "strength" }, failure = { hurt = 2 } },
    { id = "rest", name = "Trust to luck" },
  } } },
}
