monster "goblin_king" {
  name = { en = "Goblin king", fr = "Roi gobelin" },
  text = { en = "Calls a goblin to his side in the second and fourth rounds.",
    fr = "Appelle un gobelin à la rescousse aux deuxième et quatrième tours." },
  entrance = {
    en = "On a throne of stolen saddles sits the goblin king, wearing three crowns at once. “More presents!” he shrieks.",
    fr = "Sur un trône de selles volées siège le roi gobelin, coiffé de trois couronnes. « Encore des cadeaux ! » glapit-il.",
  },
  boss = true, depth = 1, level = 6, hp = 38, damage = 4, actions = 2, foils = { "block" }, tribe = "goblin", drops = { "light_armor" },
  fields = { guard = { "id", "Whom he calls.", of = "monster", default = "goblin" } },
  on_turn_start = function(self, turn)
    if self.guard and (game.round == 2 or game.round == 4) and not turn.lost and #self:friends() < 2 * #self:enemies() then
      game:say({ en = "{1} bangs his sceptre, and a guard tumbles in.", fr = "{1} frappe du sceptre, et un garde déboule." }, self)
      game:spawn(self.guard, { side = self.side })
    end
  end,
}
