pack "dungeon_sprint" {
  game = "dungeon-sprint",
  name = "Dungeon Sprint",
  text = {
    en = "Lead a party through three depths of caverns, rolling low on a d20. By Tom Bricaud.",
    fr = "Menez un groupe à travers trois étages de cavernes, en visant bas au d20. De Tom Bricaud.",
  },
}
