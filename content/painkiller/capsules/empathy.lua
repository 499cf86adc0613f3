capsule "empathy" {
  name = { en = "Empathy", fr = "Empathie" },
  text = {
    en = "For this fight, the HP that your hits take adds to your own pain.",
    fr = "Pour ce combat, les PV que vos coups retirent s’ajoutent à votre douleur.",
  },
  says = { en = "{1} opens up to the pain of others.", fr = "{1} s’ouvre à la douleur d’autrui." },
  target = "self",
  once = true,
  on_wounds = function(self, wound) self.bearer:suffer(wound.amount) end,
}
