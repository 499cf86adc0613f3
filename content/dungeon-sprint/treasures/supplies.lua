treasure "third_hand" {
  name = { en = "Third hand", fr = "Troisième main" },
  text = { en = "Carries 2 more consumables, and using one takes no action.",
    fr = "Porte 2 consommables de plus, et s’en sert sans action." },
  best_with = "item_slots",
  modifies = { item_slots = 2 },
  on_consumes = function(self)
    if game.fighting and game.actor == self.owner then
      game.actions = game.actions + 1
    end
  end,
}

treasure "soup_ladle" {
  name = { en = "Soup ladle", fr = "Louche à soupe" },
  text = { en = "Each consumable that you use also heals the party by {helping}.",
    fr = "Chaque consommable utilisé rend aussi {helping} PV au groupe." },
  best_with = "item_slots",
  fields = { helping = 2 },
  on_consumes = function(self)
    for _, hero in ipairs(game:party()) do
      hero:heal(self.helping, self.owner)
    end
  end,
}

treasure "empties_crate" {
  name = { en = "Crate of empties", fr = "Caisse de consignes" },
  text = { en = "After using a consumable, you throw the bottle: {shards} damage.",
    fr = "Après un consommable, vous lancez le flacon : {shards} dégâts." },
  best_with = "item_slots",
  fields = { shards = 10 },
  on_consumes = function(self)
    local foe = self.owner:enemies()[1]
    if foe then
      game:say({ en = "{1} gets the empty.", fr = "{1} récupère la consigne." }, foe)
      foe:hurt(self.shards, self.owner)
    end
  end,
}
