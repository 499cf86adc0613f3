-- In one file, so that questions list them in the rulebook's order.

local function harder_attack(self, move)
  if move.attack then
    move.bonus = move.bonus - self.penalty
  end
end

consequence "hurt" {
  name = { en = "Hurt", fr = "Encaisser" },
  aliases = { "blessé", "dégâts" },
  text = { en = "You take the foe's damage.", fr = "Vous subissez les dégâts de l’ennemi." },
  gm_favorite = true,
  strikes = function(_, dwarf, foe)
    if foe then
      foe:strike(dwarf)
    end
  end,
}

consequence "off_balance" {
  name = { en = "Off balance", fr = "Déséquilibre" },
  text = { en = "No attack on your next turn.", fr = "Pas d’attaque à votre prochain tour." },
  bars_attack = {
    en = "{1} is off balance, and cannot attack this turn: wait, defend, flee or try something else.",
    fr = "{1} a perdu l’équilibre, et ne peut pas attaquer ce tour-ci : attendre, défendre, fuir ou tenter autre chose.",
  },
  turns = 1,
  bother = 3,
}

consequence "hard" {
  name = { en = "Hard", fr = "Difficile" },
  text = { en = "-{penalty} on your next attack.", fr = "-{penalty} à votre prochaine attaque." },
  ends_with_attack = true,
  bother = 2.5,
  fields = { penalty = 2 },
  on_move = harder_attack,
}

consequence "weak" {
  name = { en = "Weak", fr = "Faiblard" },
  aliases = { "faible" },
  text = { en = "-{penalty} to the damage of your next attack.", fr = "-{penalty} aux dégâts de votre prochaine attaque." },
  ends_with_attack = true,
  bother = 1.5,
  fields = { penalty = 4 },
  on_hits = function(self, blow) blow.amount = blow.amount - self.penalty end,
}

consequence "guard" {
  name = { en = "Guard", fr = "Défensive" },
  aliases = { "garde" },
  text = {
    en = "-{penalty} on your next attack; until then, {cover} less damage received.",
    fr = "-{penalty} à votre prochaine attaque ; d’ici là, {cover} dégâts reçus en moins.",
  },
  ends_with_attack = true,
  bother = 1,
  fields = { penalty = 2, cover = 3 },
  on_move = harder_attack,
  on_wounded = { phase = "last", run = function(self, wound) wound.amount = wound.amount - self.cover end },
}
