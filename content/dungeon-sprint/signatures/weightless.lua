-- The file's name keeps it last in the menu of signatures.
signature "levitation" {
  name = { en = "Levitation", fr = "Lévitation" },
  text = { en = "Float for 3 turns: melee cannot hurt you, your attacks do 2 more, and you act again.",
    fr = "Flotter 3 tours : la mêlée ne vous atteint plus, vos attaques font +2, et vous rejouez." },
  use = function(_, user)
    user:apply("levitating")
    game.actions = game.actions + 1
  end,
}

effect "levitating" {
  name = { en = "levitating", fr = "lévitation" },
  text = { en = "Out of reach of melee; attacks do 2 more.", fr = "Hors d’atteinte en mêlée ; les attaques font +2." },
  turns = 3,
  ends = "turn_start",
  on_damaged = function(self, blow)
    if blow.melee then
      game:say({ en = "The blow passes under {target}’s boots.", fr = "Le coup passe sous les bottes de {target}." }, blow)
      blow:cancel(self.name)
    end
  end,
  on_damages = function(_, blow)
    if blow.attack then
      blow.amount = blow.amount + 2
    end
  end,
}
