treasure "opera_glasses" {
  name = { en = "Opera glasses", fr = "Jumelles de théâtre" },
  text = { en = "Shots do {focus} more to a foe who is unhurt or out of melee.", fr = "Tirs à +{focus} sur un ennemi indemne ou éloigné." },
  best_with = "dexterity",
  fields = { focus = 3 },
  on_damages = function(self, blow)
    local target = blow.target
    if blow.attack and not blow.melee and (target.distance > 0 or target.hp == target.max_hp) then
      blow.amount = blow.amount + self.focus
    end
  end,
}

treasure "rubber_arrow" {
  name = { en = "Rubber arrow", fr = "Flèche en caoutchouc" },
  text = { en = "A shot that hits bounces onto another foe, for {bounce}.",
    fr = "Un tir réussi rebondit sur un autre ennemi : {bounce} dégâts." },
  best_with = "dexterity",
  fields = { bounce = 3 },
  on_attacks = function(self, attack)
    for _, foe in ipairs(self.owner:enemies()) do
      if attack.hit and not attack.melee and foe ~= attack.target then
        game:say({ en = "Boing.", fr = "Boing." })
        foe:hurt(self.bounce, self.owner)
        return
      end
    end
  end,
}

treasure "clockwork_squire" {
  name = { en = "Clockwork squire", fr = "Écuyer mécanique" },
  text = { en = "+2 to attack, and reloads your crossbows every turn.", fr = "+2 en attaque, et recharge vos arbalètes à chaque tour." },
  best_with = "movement",
  modifies = { attack_bonus = 2 },
  on_turn_start = function(self)
    for _, weapon in ipairs(self.owner:owned("weapon")) do
      weapon.loaded = true
    end
  end,
}

treasure "smug_monocle" {
  name = { en = "Smug monocle", fr = "Monocle hautain" },
  text = { en = "Felling a foe gives back {poise} Dexterity: aim again.", fr = "Abattre un ennemi rend {poise} d’Adresse : visez encore." },
  best_with = "dexterity",
  fields = { poise = 2 },
  on_wounds = function(self, wound)
    if wound.target.hp == 0 and self.owner:recover("dexterity", self.poise) > 0 then
      game:say({ en = "{name} expected no less (Dexterity {dexterity}).", fr = "{name} n’en attendait pas moins (Adresse {dexterity})." },
        self.owner)
    end
  end,
}

treasure "pocket_viper" {
  name = { en = "Pocket viper", fr = "Vipère de poche" },
  text = { en = "Your attacks poison: share them out.", fr = "Vos attaques empoisonnent : faites-en profiter tout le monde." },
  best_with = "dexterity",
  on_wounds = function(_, wound)
    if wound.attack and wound.target.hp > 0 then
      wound.target:apply("poisoned")
    end
  end,
}

treasure "false_moustache" {
  name = { en = "False moustache", fr = "Fausse moustache" },
  text = { en = "+3 to sneak, and critical hits do {flourish} more.", fr = "+3 en furtivité, et les coups critiques font +{flourish}." },
  best_with = "movement",
  modifies = { sneak_bonus = 3 },
  fields = { flourish = 2 },
  on_scores_critical = function(self, hit) hit.amount = hit.amount + self.flourish end,
}
