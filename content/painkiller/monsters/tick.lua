monster "tick" {
  name = { en = "Tick", fr = "Tique" },
  text = { en = "It is very attached to you.", fr = "Elle vous est très attachée." },
  min_rank = 4,
  carries = { "leech" },
}
