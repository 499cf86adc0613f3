-- The three levels of rules, the six advanced switches and the difficulty dials.

local switches = {}

option "rules" {
  type = "string", values = { "simplest", "basic", "advanced" }, default = "advanced",
  name = { en = "rules", fr = "règles" },
  text = {
    en = "The level of rules. Advanced is basic with the six switches on.",
    fr = "Le niveau de règles : simplissimes, de base ou avancées (les six options activées).",
  },
}

---@param id string
---@param french string
---@param text Text
local function switch(id, french, text)
  switches[#switches + 1] = id
  option(id) { type = "boolean", default = true, name = { en = (id:gsub("_", " ")), fr = french }, text = text }
end

switch("qualifiers", "qualificatifs", { en = "Each hero has a trait of their own.", fr = "Chaque héros a un trait bien à lui." })
switch("gear", "équipement", { en = "Backpacks, cloaks and armour count.", fr = "Les sacs, capes et armures comptent." })
switch("level_gap", "écart de niveau", {
  en = "Rolls against a creature add the difference in level.",
  fr = "Les jets contre une créature ajoutent la différence de niveau.",
})
switch("consumables", "consommables", {
  en = "Potions, bombs, scrolls and summoning stones.",
  fr = "Potions, bombes, parchemins et pierres d’invocation.",
})
switch("progression", "progression", { en = "Levels, expertise and signatures.", fr = "Niveaux, expertises et signatures." })
switch("luck", "chance", { en = "Luck and misfortune tokens.", fr = "Jetons de chance et de malchance." })

option "recovery" {
  type = "integer", default = 3, min = 0,
  name = { en = "recovery", fr = "récupération" },
  text = { en = "Points that each characteristic regains after a fight.", fr = "Points rendus à chaque caractéristique après un combat." },
}

option "danger" {
  type = "integer", default = 100, min = 0, max = 1000,
  name = { en = "danger", fr = "danger" },
  text = { en = "The crawl’s budget of foes, in percent.", fr = "Le budget d’ennemis de l’expédition, en pourcentage." },
}

option "loot" {
  type = "integer", default = 1, min = 0, max = 100,
  name = { en = "loot", fr = "butin" },
  text = { en = "Consumables found after each fight.", fr = "Consommables trouvés après chaque combat." },
}

option "ally" {
  type = "id", of = "monster",
  name = { en = "ally", fr = "allié" },
  text = { en = "A creature that joins the party.", fr = "Une créature qui se joint au groupe." },
}

option "critical_range" {
  type = "integer", default = 1, min = 0, max = 19,
  name = { en = "critical range", fr = "seuil critique" },
  text = { en = "The highest face that makes a success critical.", fr = "La plus haute face qui rend une réussite critique." },
}

option "challenge" {
  type = "string", values = { "gentle", "normal", "hard" }, default = "normal", offered = true,
  name = { en = "challenge", fr = "défi" },
  text = {
    en = "How strong the foes are: gentle for a first crawl, normal, or hard.",
    fr = "La force des ennemis : gentle (doux) pour une première expédition, normal ou hard (rude).",
  },
}

patch.kind "game" {
  fields = {
    detailed = { "boolean", "Whether characteristics and weapons count: all but the simplest rules.", default = true, hidden = true },
    hireling = { "entity", "The creature that the ally option brought in.", hidden = true },
  },
  methods = {
    has_gm = {
      signature = "fun(self: game): boolean",
      text = "Whether a person judges the situation: at the table, or wherever the GM is played by hand.",
      run = function() return game:is_manual("gm") or game.hub ~= nil and not game.hub.route end,
    },
  },
}

rule "options" {
  name = { en = "Options", fr = "Options" },
  text = { en = "Applies the level of rules and hires the ally.", fr = "Applique le niveau de règles et engage l’allié." },
  hidden = true,
  on_option = function(_, changed)
    if changed.name == "rules" then
      game.detailed = game.rules ~= "simplest"
      for _, id in ipairs(switches) do
        game[id] = game.rules == "advanced"
      end
    elseif changed.name == "ally" then
      if game.hireling then
        game.hireling:remove()
      end
      game.hireling = game.ally and game:spawn("monster:" .. game.ally, { side = "allies", distance = 0 })
    end
  end,
}
