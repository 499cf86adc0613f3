monster "hiccup" {
  name = { en = "Hiccup", fr = "Hoquet" },
  text = { en = "Nothing, nothing, and then: hic.", fr = "Rien, rien, et puis : hic." },
  quirk = { en = "blows ×2 in round {next_hic}", fr = "coups ×2 à la manche {next_hic}" },
  min_rank = 2,
  defense = 1,
  fields = { next_hic = 3 },
  on_round = function(self, round)
    self.next_hic = math.ceil(round.number / 3) * 3
    self.hit_factor = round.number == self.next_hic and 2 or 1
  end,
}
