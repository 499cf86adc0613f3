pack "brawl" { game = "brawl", name = "Brawl", text = "A game for the tests of the prompt." }
