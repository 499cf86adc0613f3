-- Estimates of a duel, for the menu and for the tactician. Worth is counted in the user's HP.

local min, max = math.min, math.max

-- Losing costs the rest of the run, so it weighs far more than the HP that were left.
local DEATH = 3
-- Four equally likely values of a bell curve, in standard deviations.
local SPREAD = { -1.15, -0.32, 0.32, 1.15 }

---How many ways two dice have of showing `total` or less.
---@param faces integer
---@param total integer
---@return number
local function ways_up_to(faces, total)
  if total <= faces then
    return total < 2 and 0 or total * (total - 1) / 2
  end
  local above = max(0, 2 * faces - total)
  return faces * faces - above * (above + 1) / 2
end

---The chance of winning the hit contest, with ties rolled again.
---@param attacker character
---@param defender character
---@return number
local function hit_chance(attacker, defender)
  local faces, against = attacker:faces(), defender:faces()
  local edge, all = attacker.agility - defender.agility, faces * faces * against
  local not_won = 0
  for face = 1, against do
    not_won = not_won + ways_up_to(faces, face - edge)
  end
  local ties = ways_up_to(faces, against - edge) - ways_up_to(faces, -edge)
  return (all - not_won) / (all - ties)
end

patch.kind "character" {
  methods = {
    hit_chance = {
      signature = "fun(self: character, foe: character): number", text = "His chance of winning the hit contest, from 0 to 1.",
      run = hit_chance,
    },
  },
}

---@class Attack
---@field chance number of landing
---@field mean number
---@field deviation number
---@field highest number undoubled

---@param attacker character
---@param defender character
---@return Attack
local function attack_of(attacker, defender)
  local dice, faces, factor = attacker.strength * attacker.dice_factor, attacker:faces(), attacker.hit_factor
  if attacker.damage then
    dice, faces = attacker.damage, 1
  end
  return {
    chance = hit_chance(attacker, defender),
    mean = max(1, dice * (faces + 1) / 2 * factor),
    deviation = math.sqrt(dice * (faces * faces - 1) / 12) * factor,
    highest = dice * faces * factor,
  }
end

---Whether one of the user's capsules, attached to `bearer`, will spare him the next hit.
---@param user character
---@param bearer character
---@return boolean
local function is_guarded(user, bearer)
  for _, capsule in ipairs(bearer:attached("capsule")) do
    if capsule.guards and capsule.owner == user then
      return true
    end
  end
  return false
end

---What a capsule's `worth` is given.
---@class Outlook
---@field user character
---@field foe character
---@field room number the user's HP and shield
---@field foe_hp number
---@field foe_stock number the foe's HP and shield
---@field death number what losing costs
---@field mine Attack
---@field theirs Attack
---@field turn number what one more turn of the fight costs, on average
---@field turns number how many turns plain attacks would need to win
---@field rate number what one HP of the foe's is worth
---@field menace number what the foe's next turn is expected to cost
---@field guarded boolean whether something attached will stop the next hit
local Outlook = {}
Outlook.__index = Outlook

---@param user character
---@param foe character
---@return Outlook
function Outlook.new(user, foe)
  local self = setmetatable({ user = user, foe = foe, mine = attack_of(user, foe), theirs = attack_of(foe, user) }, Outlook)
  self.room, self.foe_hp, self.death = user.hp + user.shield, foe.hp, DEATH * user.max_hp
  self.foe_stock = foe.hp + foe.shield
  self.guarded = is_guarded(user, user) or is_guarded(user, foe)
  local pace = max(self.mine.mean / 4, self.mine.mean * self.mine.chance - foe.defense * (foe:faces() + 1) / 5)
  self.turn = self.theirs.mean * self.theirs.chance * 0.7
  self.turns = (foe.hp + foe.shield) / pace
  self.rate = self.turn / pace
  self.menace = self:danger(foe.hp, foe.pain)
  return self
end

---What the foe's next turn is expected to cost if it has that HP and pain, and the user that much more HP or shield.
---@param hp number
---@param pain number
---@param cover number?
---@return number
function Outlook:danger(hp, pain, cover)
  if hp <= 0 or self.guarded then
    return 0
  end
  local attack, room, gauge = self.theirs, self.room + (cover or 0), max(1, pain / hp)
  if attack.highest * gauge < room then
    return attack.chance * attack.mean * (pain >= hp and (1 + gauge) / 3 or 0.5)
  end
  local deadly = 1 / (1 + math.exp(1.7 * (room / gauge - attack.mean) / max(1, attack.deviation)))
  return attack.chance * (min(room, attack.mean * gauge) + deadly * self.death)
end

---What it is worth to leave the foe with that HP and pain.
---@param hp number
---@param pain number
---@param cover number?
---@return number
function Outlook:leaving(hp, pain, cover)
  local ending = hp <= 0 and self.turn or 0
  return (self.foe_hp - max(0, hp)) * self.rate + ending + self.menace - self:danger(hp, pain, cover)
end

---What an attack is worth: `times` its usual value, against that `shield`, and giving the user `cover`.
---@param times number?
---@param shield number?
---@param cover number?
---@return number
function Outlook:attack(times, shield, cover)
  local foe, attack, total = self.foe, self.mine, 0
  local hp, pain = foe.hp, foe.pain
  shield = shield or foe.shield
  for _, deviations in ipairs(SPREAD) do
    local value = (attack.mean + deviations * attack.deviation) * (times or 1)
    local lost = max(0, value - shield)
    total = total + min(value, shield) * self.rate + self:leaving(hp - lost, pain + lost, cover)
  end
  return attack.chance * total / #SPREAD
end

---What it is worth to gain that much HP or shield.
---@param amount number
---@return number
function Outlook:cover(amount)
  return amount * 0.5 + self.menace - self:danger(self.foe.hp, self.foe.pain, amount)
end

---What it is worth to stop the next hit.
---@return number
function Outlook:block()
  return self.guarded and 0 or max(self.menace, self.theirs.mean * min(1, self.turns / 3))
end

---What it is worth to attack `times` as hard for the rest of the fight.
---@param times number
---@return number
function Outlook:boost(times)
  return self.turns * (1 - 1 / times) * self.turn
end

return Outlook
