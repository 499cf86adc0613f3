monster "brigand_queen" {
  name = { en = "Brigand queen", fr = "Reine des brigands" },
  text = { en = "Attacks three times a turn, and answers a missed melee attack with 2 damage.",
    fr = "Attaque trois fois par tour, et punit de 2 dégâts chaque attaque de mêlée ratée." },
  entrance = {
    en = "A woman in a magistrate’s robe is counting coins onto a coffin lid. She finishes the pile before she draws both sabres.",
    fr = "Une femme en robe de magistrat compte des pièces sur un couvercle de cercueil. Elle finit sa pile, puis tire ses deux sabres.",
  },
  boss = true, depth = 2, level = 8, hp = 66, damage = 5, actions = 3, foils = { "dodge", "parry" },
  tribe = "brigand", drops = { "cloak" },
  on_attacked = function(self, attack)
    if attack.melee and not attack.hit then
      game:say({ en = "{1} ripostes.", fr = "{1} riposte." }, self)
      attack.source:hurt(2, self)
    end
  end,
}
