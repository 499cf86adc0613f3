monster "tax_collector" {
  name = { en = "Tax collector", fr = "Percepteur" },
  text = { en = "Has 1 armour for each consumable that the party carries, up to {ceiling}.",
    fr = "A 1 d’armure par consommable que porte le groupe, jusqu’à {ceiling}." },
  entrance = {
    en = "“Anything to declare?” Each flask in your bags adds a form to his breastplate. Better use them up.",
    fr = "« Rien à déclarer ? » Chaque fiole de vos sacs ajoute un formulaire à sa cuirasse. Mieux vaut les vider.",
  },
  boss = true, depth = 2, level = 8, hp = 66, damage = 7, actions = 2, foils = { "dodge" }, tribe = "brigand", has_stone = false,
  fields = { ceiling = 3 },
  on_round = function(self)
    local due = math.min(self.ceiling, #game:supplies())
    if due ~= self.armor and not self.down then
      self.armor = due
      game:say({ en = "{name} counts your consumables: armour {armor}.", fr = "{name} compte vos consommables : armure {armor}." }, self)
    end
  end,
}
