-- Rolls, contests and the way of a hit from the dice to the target's HP.

local health = require "lib.health"

local floor = math.floor

local THINGS = { capsule = true, effect = true }

local VALUE = { en = "value", fr = "valeur", purpose = "value" }
local ATTACK = { en = "attack", fr = "attaque", purpose = "attack" }
local TO_HIT = { en = "to hit", fr = "pour toucher", purpose = "hit" }
local LUCK = { en = "luck", fr = "chance", purpose = "luck" }
local HIT_FACTOR = { en = "Hit factor", fr = "Multiplicateur" }
local SHIELD = { en = "shield", fr = "bouclier" }
local NUMB = { en = "feels no pain", fr = "insensible à la douleur" }

local DOUBLED = { en = "Every die at its highest: doubled to {1}!", fr = "Tous les dés au maximum : la valeur double et passe à {1} !" }
local HIGHEST = { en = "Every die at its highest: ×{2}, so {1}!", fr = "Tous les dés au maximum : ×{2}, soit {1} !" }
local MULTIPLIED = { en = "{1} (×{2}): the blow is worth {3}.", fr = "{1} (×{2}) : le coup vaut {3}." }
local RELEASED = { en = "With the gauge at {1}%, the blow is worth {2}.", fr = "Avec la jauge à {1} %, le coup vaut {2}." }
local MISSES = { en = "{1} misses.", fr = "{1} manque son coup." }
local ABSORBS = { en = "{1}’s shield absorbs {2}.", fr = "{1} pare {2} avec son bouclier." }
local LOSES = { en = "{1} loses {2} HP.", fr = "{1} perd {2} PV." }
local DRAINED = { en = "{3}: {1} loses {2} HP.", fr = "{3} : {1} perd {2} PV." }
local HEALS = { en = "{1} regains {2} HP.", fr = "{1} récupère {2} PV." }
local SHIELDS = { en = "{1}’s shield is now {2}.", fr = "{1} porte son bouclier à {2}." }

---@param self character
---@return integer
local function gauge(self)
  local hp = self.hp
  return hp > 0 and floor(self.pain * 100 / hp) or 0
end

-- The calls of `faces`, `gauge` and `suffer` that every turn makes are skipped while no pack has replaced them, which
-- keeps simulations fast: that is what `self.faces == faces` asks.

---@param self character
---@return integer
local function faces(self)
  return self.level + 5
end

---@param self character
---@param amount number
local function suffer(self, amount)
  if self.numb <= 0 then
    self.pain = self.pain + floor(amount)
  end
end

---@param self character
---@param count integer?
---@param label Text?
---@return integer
local function roll(self, count, label)
  local value, highest
  count = count or self.strength * self.dice_factor
  if self.faces == faces then
    value, highest = game:throw("{1}d{level+5}", self, label or VALUE, count)
  else
    value, highest = game:throw("{1}d{2}", self, label or VALUE, count, self:faces())
  end
  if highest then
    local factor = game.highest_factor
    value = value * factor
    game:say(factor == 2 and DOUBLED or HIGHEST, value, factor)
  end
  return value
end

---@param self character
---@param foe character?
---@return boolean
local function success(self, foe)
  foe = foe or self:opponent()
  local won
  if self.faces == faces and foe.faces == faces then
    won = game:contest(self, "2d{level+5}+{agility}", foe, "1d{level+5}+{agility}", TO_HIT)
  else
    won = game:contest(self, "2d{1}+{agility}", foe, "1d{2}+{agility}", TO_HIT, self:faces(), foe:faces())
  end
  if not won then
    game:say(MISSES, self)
  end
  return won
end

---What gives a character his hit factor.
---@param self character
---@return Thing[]|Text
local function factor_source(self)
  local sources = {}
  for _, thing in ipairs(self:attached()) do
    if thing.modifies and thing.modifies.hit_factor then
      sources[#sources + 1] = thing
    end
  end
  return #sources > 0 and sources or self:get("quirk") and self.name or HIT_FACTOR
end

---@param self character
---@param percent integer?
---@return integer
local function blow(self, percent)
  local value = self.damage or self:roll(nil, ATTACK)
  if percent then
    value = floor(value * percent / 100)
    game:say(RELEASED, percent, value)
  end
  local factor = self.hit_factor
  if factor ~= 1 then
    value = value * factor
    game:say(MULTIPLIED, factor_source(self), factor, value)
  end
  return value
end

---Steps 4 and 5 of a hit.
---@param self character
---@param amount integer
---@param source character?
---@return integer lost
local function wound(self, amount, source)
  local damage = game:emit("damage", source, self, amount, amount)
  if damage.cancelled then
    return 0
  elseif self.numb > 0 then
    damage:add("pain", -damage.pain, NUMB)
  end
  local pain, hp, lost = damage.pain, self.hp, damage.amount
  if pain > 0 and self.suffer == suffer then
    self.pain = self.pain + pain
  elseif pain > 0 then
    self:suffer(pain)
  end
  if lost > hp then
    lost = hp
  end
  if lost <= 0 then
    return 0
  end
  self.hp = hp - lost
  game:say(LOSES, self, lost)
  if source then
    game:emit("wound", source, self, lost)
    if lost == hp then
      game:blame(self, source)
    end
  end
  game:notify("hurt", source, self, lost)
  return lost
end

---@param self character
---@param amount number|string
---@param source any a character; or a capsule or an effect, which stands for its owner
---@param reflected boolean?
---@return integer lost
local function hurt(self, amount, source, reflected)
  if type(amount) ~= "number" then
    amount = health.damage(self, amount, source)
  end
  if source and THINGS[source.kind] then
    source = source.owner
  end
  if amount < 1 then
    return 0
  end
  local hit = game:emit("hit", source, self, floor(amount), reflected)
  amount = hit.amount
  if hit.cancelled or amount <= 0 then
    return 0
  end
  local shield = self.shield
  if shield > 0 then
    local absorbed = shield < amount and shield or amount
    self.shield = shield - absorbed
    hit:add("amount", -absorbed, SHIELD)
    game:say(ABSORBS, self, absorbed)
    amount = amount - absorbed
  end
  return amount > 0 and wound(self, amount, source) or 0
end

---@param self character
---@param foe character?
---@return integer value
local function strike(self, foe)
  foe = foe or self:opponent()
  if not self:success(foe) then
    return 0
  end
  local value = self:blow()
  foe:hurt(value, self)
  return value
end

---@param self character
---@param foe character?
---@return boolean
local function can_kill(self, foe)
  foe = foe or self:opponent()
  if not foe then
    return false
  end
  local highest = self.damage or self.strength * self.dice_factor * (self.faces == faces and self.level + 5 or self:faces())
  local factor, left = self.hit_factor, foe.hp + foe.shield
  if highest * factor >= left then
    return true
  end
  if self.gauge == gauge and self.pain < self.hp then
    return false
  end
  local percent = self:gauge()
  return percent >= 100 and floor(highest * percent / 100) * factor >= left and self:is_capsule_active("relieve")
end

---@param self character
---@param amount number
---@param cause Thing
---@return integer lost
local function drain(self, amount, cause)
  local event = game:emit("drain", self, cause, floor(amount))
  if event.cancelled or event.amount <= 0 then
    return 0
  end
  local lost = math.min(event.amount, self.hp)
  self.hp = self.hp - lost
  self:suffer(event.amount)
  game:say(cause and DRAINED or LOSES, self, lost, cause)
  health.wounded(self, lost, cause and cause:get("owner"))
  return lost
end

---@param self character
---@param percent number?
---@return integer
local function share(self, percent)
  return floor(self.max_hp * (percent or self.self_healing) / 100)
end

---@param self character
---@param amount (number|string)?
---@param source character?
---@return integer healed
local function heal(self, amount, source)
  local healed = health.healing(self, amount or self:share(), source)
  if healed <= 0 then
    return 0
  end
  self.hp = self.hp + healed
  game:say(HEALS, self, healed)
  health.healed(self, healed, source)
  return healed
end

patch.kind "character" {
  methods = {
    gauge = { signature = "fun(self: character): integer", text = "His pain as a percentage of his HP; 0 at 0 HP.", run = gauge },
    faces = {
      signature = "fun(self: character): integer", text = "How many faces his dice have.", run = faces,
    },
    share = {
      signature = "fun(self: character, percent?: number): integer",
      text = "That percentage of his `max_hp`; by default, his `self_healing`.", run = share,
    },
    roll = {
      signature = "fun(self: character, count?: integer, label?: Text): integer",
      text = "Rolls that many of his dice, by default his attack dice, and doubles the total if each shows its highest face.", run = roll,
    },
    success = {
      signature = "fun(self: character, foe?: character): boolean", text = "Rolls the hit contest, and returns whether he won it.",
      run = success,
    },
    lucky = {
      signature = "fun(self: character, foe?: character): boolean", text = "Rolls the luck contest, and returns whether he won it.",
      run = function(self, foe)
        foe = foe or self:opponent()
        return game:contest(self, "2d{1}+1d6", foe, "2d{2}+1d6", LUCK, self:faces(), foe:faces())
      end,
    },
    blow = {
      signature = "fun(self: character, percent?: integer): integer",
      text = "Step 1 of a hit: rolls his attack, takes that percentage of it, applies his hit factor and returns the value.", run = blow,
    },
    attack_text = {
      signature = "fun(self: character): Text", text = "His attack for a menu, such as `3d6 × 2`.",
      run = function(self)
        local dice = game:text("{1}", self.damage or self.strength * self.dice_factor .. "d" .. self:faces())
        return self.hit_factor == 1 and dice or game:text("{1} × {2}", dice, self.hit_factor)
      end,
    },
    strike = {
      signature = "fun(self: character, foe?: character): integer",
      text = "A whole attack: the contest, then a hit. Returns its value at step 1, or 0 on a miss.", run = strike,
    },
    hurt = {
      signature = "fun(self: character, amount: number|string, source?: character, reflected?: boolean): integer",
      text = "He takes a hit of a number or dice, from step 2. Returns the HP that he lost.", run = hurt,
    },
    drain = {
      signature = "fun(self: character, amount: number, cause?: Thing): integer",
      text = "He loses HP and gains as much pain, without being hit. Returns the HP that he lost.", run = drain,
    },
    suffer = { signature = "fun(self: character, amount: number)", text = "He gains that much pain, unless he is numb.", run = suffer },
    heal = {
      signature = "fun(self: character, amount?: number|string, source?: character): integer",
      text = "He regains a number or dice of HP, by default his `self_healing` share. Returns how many he did.", run = heal,
    },
    add_shield = {
      signature = "fun(self: character, amount: integer)", text = "Adds to his shield.",
      run = function(self, amount)
        self.shield = self.shield + amount
        game:say(SHIELDS, self, self.shield)
      end,
    },
    can_kill = {
      signature = "fun(self: character, foe?: character): boolean",
      text = "Whether the highest undoubled value of his attack, or of Relieve if he can use it, reaches the foe's HP and shield.",
      run = can_kill,
    },
  },
}
