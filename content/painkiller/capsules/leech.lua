capsule "leech" {
  name = { en = "Leech", fr = "Sangsue" },
  text = {
    en = "For this fight, the HP that your hits take heals you and eases your pain.",
    fr = "Pour ce combat, les PV que vos coups retirent vous soignent et apaisent votre douleur.",
  },
  says = { en = "{1} thirsts for blood.", fr = "{1} a soif de sang." },
  target = "self",
  once = true,
  on_wounds = function(self, wound)
    local user = self.bearer
    if user.hp > 0 then
      user:heal(wound.amount)
      user.pain = math.max(0, user.pain - wound.amount)
    end
  end,
}
