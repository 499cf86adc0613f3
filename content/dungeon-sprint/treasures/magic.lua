treasure "red_quill" {
  name = { en = "Red quill", fr = "Plume rouge" },
  text = { en = "Spells cost 1 less, and each HP lost gives back 1 Mental.",
    fr = "Les sorts coûtent 1 de moins, et chaque PV perdu rend 1 de Mental." },
  best_with = "mental",
  modifies = { spell_discount = 1 },
  on_hurt = function(self, wound) self.owner:recover("mental", wound.amount) end,
}

treasure "wizards_parrot" {
  name = { en = "Wizard’s parrot", fr = "Perroquet de mage" },
  text = { en = "A spell on a foe also does {squawk} to another.", fr = "Un sort sur un ennemi inflige aussi {squawk} à un autre." },
  best_with = "mental",
  fields = { squawk = 3 },
  on_casts = function(self, casting)
    for _, foe in ipairs(self.owner:enemies()) do
      if casting.target.side == foe.side and foe ~= casting.target then
        game:say({ en = "The parrot repeats it, at {1}.", fr = "Le perroquet répète, en visant {1}." }, foe)
        foe:hurt(self.squawk, self.owner)
        return
      end
    end
  end,
}

treasure "thinking_cap" {
  name = { en = "Thinking cap", fr = "Bonnet à idées" },
  text = { en = "Gives back {ideas} Mental as each of your turns starts.", fr = "Rend {ideas} de Mental au début de chacun de vos tours." },
  best_with = "mental",
  fields = { ideas = 1 },
  on_turn_start = function(self) self.owner:recover("mental", self.ideas) end,
}

treasure "dunces_cap" {
  name = { en = "Dunce’s cap", fr = "Bonnet d’âne" },
  text = { en = "A spell that fizzles does {bang} to every foe.", fr = "Un sort raté inflige {bang} à tous les ennemis." },
  best_with = "mental",
  fields = { bang = 3 },
  on_rolled = function(self, roll)
    if roll.activity == "cast" and not roll.success and game.fighting then
      game:say({ en = "Something goes off, though not the spell.", fr = "Quelque chose part, mais pas le sort." })
      for _, foe in ipairs(self.owner:enemies()) do
        foe:hurt(self.bang, self.owner)
      end
    end
  end,
}

treasure "saints_knuckle" {
  name = { en = "Saint’s knuckle", fr = "Phalange de saint" },
  text = { en = "Whoever you heal also gets a barrier of {grace}.", fr = "Ceux que vous soignez gagnent aussi une barrière de {grace}." },
  best_with = "mental",
  fields = { grace = 4 },
  on_heals = function(self, heal)
    if not heal.target:bears("barrier") then
      heal.target:apply("barrier", { points = self.grace })
    end
  end,
}
