capsule "escape" {
  name = { en = "Escape", fr = "Fuite" },
  text = {
    en = "Win a luck contest to leave the fight, with no reward and no draw for the next.",
    fr = "Gagnez un jet de chance pour quitter le combat, sans récompense ni tirage au suivant.",
  },
  says = { en = "{1} looks for a way out.", fr = "{1} cherche une issue." },
  target = "self",
  use = function(_, user)
    if user:lucky() then
      game:say({ en = "{1} gets away.", fr = "{1} prend la fuite." }, user)
      game:end_fight("fled")
    else
      game:say({ en = "No way out.", fr = "Pas d’issue." })
    end
  end,
}
