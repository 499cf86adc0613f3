local NO_BODY = { en = "Necromancy needs a fallen foe.", fr = "La nécromancie demande un ennemi tombé." }

---@return Creature?
local function strongest_body()
  local best
  for _, foe in ipairs(game:creatures("foes")) do
    if foe.down and (not best or foe.level > best.level) then
      best = foe
    end
  end
  return best
end

signature "necromancy" {
  name = { en = "Necromancy", fr = "Nécromancie" },
  text = { en = "The strongest fallen foe rises, and fights for you until the fight ends.",
    fr = "Le plus fort des ennemis tombés se relève, et vous sert jusqu’à la fin du combat." },
  forbid = function() return not strongest_body() and NO_BODY or nil end,
  use = function() game:spawn("thrall", { side = "allies", level = strongest_body().level }) end,
}

monster "thrall" {
  name = { en = "Thrall", fr = "Revenant" },
  text = { en = "A raised foe, which drops when the fight ends.", fr = "Un ennemi relevé, qui retombe à la fin du combat." },
  wild = false, hidden = true,
  on_fight_end = function(self) self:remove() end,
}
