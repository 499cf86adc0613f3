local DESCRIBE = { en = "Describe {1}’s signature.", fr = "Quelle signature inventer pour {1} ?" }
local APPROVE = { en = "{1} would have this signature: {2}", fr = "{1} propose cette signature : {2}" }
local VERDICTS = {
  { id = "approve", name = { en = "Approve", fr = "Valider" } },
  { id = "reject", name = { en = "Reject", fr = "Refuser" } },
}

signature "invented" {
  name = { en = "Your own", fr = "À inventer" },
  text = {
    en = "A feat of your invention, which the GM approves and narrates.",
    fr = "Un exploit de votre cru, que le MJ valide et raconte.",
  },
  narrated = true,
  learn = function(self, hero)
    self.text = game:ask(hero, game:text(DESCRIBE, hero), "text")
    return game:ask("gm", game:text(APPROVE, hero, self.text), VERDICTS, { default = "approve" }) == "approve"
  end,
  use = function(self)
    game:narrate("{1}", game:ask("gm", game:text({ en = "What happens? ({1})", fr = "Que se passe-t-il ? ({1})" }, self.text), "text"))
  end,
}
