-- What a dwarf owns or suffers.

kind "weapon" {
  name = { en = "weapon", fr = "arme" },
  text = { en = "Does d10 as the main weapon, and its own damage otherwise.", fr = "Inflige d10 en arme principale, et ses dégâts sinon." },
  listens = "role",
  fields = {
    damage = { "dice", "Its damage when it is not the main weapon.", name = { en = "damage", fr = "dégâts" }, required = true },
    main_damage = { "dice", "Its damage as the main weapon.", default = "d10" },
    ranged = { "boolean", "Whether it shoots, so that armour does not hinder it." },
    at_hand = { "boolean", "Whether every dwarf has it without carrying it." },
  },
}

kind "armor" {
  name = { en = "armour", fr = "armure" },
  text = { en = "Stops blows, and slows its wearer.", fr = "Arrête les coups, et ralentit qui la porte." },
  fields = {
    class = { "integer", "Taken from damage received, and from rolls that need movement.", required = true, min = 0 },
  },
}

kind "perk" {
  name = { en = "perk", fr = "avantage" },
  text = { en = "What makes a main weapon special. Each has two.", fr = "Ce qui rend unique une arme principale. Chacune en a deux." },
  fields = {
    tactic = { "function", "For a perk with a verb of its own: returns that verb and its arguments when a bot should use it.",
      signature = "fun(self: perk): string?, table?" },
  },
}

kind "gear" {
  name = { en = "gear", fr = "objet" },
  text = { en = "Anything else that a dwarf carries.", fr = "Tout ce qu’un nain trimballe d’autre." },
  fields = {
    treasure = { "boolean", "Whether the adventure's chests may hold it.", default = true },
  },
}

kind "consequence" {
  name = { en = "consequence", fr = "conséquence" },
  text = { en = "The price of an attack under 10.", fr = "Le prix d’une attaque à moins de 10." },
  listens = "attached",
  fields = {
    strikes = { "function", "What it does at once. Without this, it stays on the dwarf until its end, or the fight's.",
      signature = "fun(self: Definition, dwarf: dwarf, foe?: foe)" },
    ends_with_attack = { "boolean", "Whether it ends once his next attack has been resolved." },
    bars_attack = { "text", "Why he cannot attack while he suffers it." },
    gm_favorite = { "boolean", "Whether the automatic GM always picks it." },
    bother = { "number", "About how many HP it is worth avoiding, for the tactician.", default = 2 },
  },
  warn = function(definition, named, handlers)
    if definition.strikes and handlers[1] and not named then
      return game:text({
        en = "{1} never runs: with strikes, it does not stay on the dwarf. Take strikes out, or have it apply an effect.",
        fr = "{1} ne s’exécute jamais : avec strikes, elle ne reste pas sur le nain. Retirez strikes, ou faites-lui appliquer un effet.",
      }, handlers[1])
    end
  end,
}

-- The rules read the field `shield`; this lets one be given and taken like anything else.
gear "shield" {
  name = { en = "Shield", fr = "Bouclier" },
  text = { en = "1 less damage received, -1 on every attack.", fr = "1 dégât reçu en moins, -1 à toutes les attaques." },
  treasure = false,
  on_gain = function(_, gain) gain.holder.shield = true end,
  on_drop = function(_, drop) drop.holder.shield = false end,
}
