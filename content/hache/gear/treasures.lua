gear "whetstone" {
  name = { en = "Grandmother's whetstone", fr = "Pierre à aiguiser de mémé" },
  text = { en = "The main weapon passes 1 point of armour.", fr = "L’arme principale ignore 1 point d’armure." },
  on_hits = function(_, blow)
    if blow.main and blow.foe:armor_worn() > 0 then
      blow.amount = blow.amount + 1
    end
  end,
}

gear "hobnails" {
  name = { en = "Hobnailed boots", fr = "Bottes à clous" },
  text = { en = "+1 to run, jump and dodge.", fr = "+1 pour courir, sauter et esquiver." },
  on_move = function(_, move)
    if move.fast and not move.strikes then
      move.bonus = move.bonus + 1
    end
  end,
}

gear "stewpot" {
  name = { en = "Stewpot helmet", fr = "Casque-marmite" },
  text = { en = "Stops one blow of 5 or more, and is done for.", fr = "Arrête un coup de 5 ou plus, et rend l’âme." },
  on_wounded = {
    phase = "last",
    run = function(self, wound)
      if wound.amount >= 5 then
        game:narrate({ en = "BONG! That was a good stewpot.", fr = "BONG ! C’était une bonne marmite." })
        wound:cancel()
        self:remove()
      end
    end,
  },
}

gear "beard_ring" {
  name = { en = "Golden beard ring", fr = "Anneau de barbe en or" },
  text = { en = "+1 to influence anyone.", fr = "+1 pour influencer n’importe qui." },
  on_move = function(_, move)
    if move.influence then
      move.bonus = move.bonus + 1
    end
  end,
}
