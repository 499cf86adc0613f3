local LESSONS = {
  melee = { en = "melee", fr = "la mêlée" },
  shot = { en = "shots", fr = "les tirs" },
  magic = { en = "spells and items", fr = "les sorts et les objets" },
}

monster "fencing_master" {
  name = { en = "Fencing master", fr = "Maître d’armes" },
  text = { en = "Takes only 1 from the sort of blow that last hurt him this round: take turns at melee, shots and spells.",
    fr = "Ne subit que 1 du genre de coup qui vient de le blesser ce tour-ci : alternez mêlée, tirs et sorts." },
  entrance = {
    en = "An empty suit of armour salutes. In six centuries it has never fallen for the same trick twice running.",
    fr = "Une armure vide vous salue. En six siècles, on ne lui a jamais fait deux fois de suite le même coup.",
  },
  boss = true, depth = 3, level = 10, hp = 130, damage = 7, actions = 3, foils = { "block", "parry" }, tribe = "brigand", has_stone = false,
  fields = { lesson = { "string", "The sort of blow that last hurt him.", default = "none" } },
  on_round = function(self) self.lesson = "none" end,
  on_damaged = function(self, blow)
    if blow.direct then
      return
    end
    local sort = "magic"
    if blow.attack then
      sort = blow.melee and "melee" or "shot"
    end
    if sort == self.lesson then
      game:say({ en = "“Seen it.” Try something other than {1}.", fr = "« Déjà vu. » Essayez autre chose que {1}." }, LESSONS[sort])
      blow.amount = math.min(1, blow.amount)
    end
    self.lesson = sort
  end,
}
