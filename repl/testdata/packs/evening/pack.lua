pack "evening" { game = "dungeon-sprint" }
