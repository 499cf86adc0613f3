-- The capsule: every move of the game is one, and each that a character owns is a verb.

local warnings = require "warnings"

local USES = { en = "{1} uses {3}.", fr = "{1} utilise {3}." }
local SPENT = { en = "{1} works once a fight, and has been used.", fr = "La capsule {1} a déjà servi : une seule fois par combat." }
local INACTIVE = { en = "{1} is deactivated.", fr = "La capsule {1} est désactivée." }
local ATTACHED = {
  en = "{1} is still at work, and cannot be used again until it ends.",
  fr = "La capsule {1} agit encore : attendez la fin de son effet.",
}
local IMMUNE = { en = "{1} is immune to {2}.", fr = "La capsule {2} est sans effet sur {1}." }
local ON_SELF = { en = "{1} only works on its user.", fr = "La capsule {1} n’agit que sur qui l’utilise." }
local ON_FOE = { en = "{1} is aimed at an opponent who still stands.", fr = "La capsule {1} vise un adversaire encore debout." }
local ONCE = { en = "{1} Once a fight.", fr = "{1} Une fois par combat." }

-- With more capsules than this, a warning takes the place of a kept one's text, so that the menu fits the screen.
local SHORT_MENU = 5

local capsules = {}

---Why a capsule cannot be chosen now, if it cannot.
---@param user character
---@param capsule capsule
---@param target character?
---@return Text?
function capsules.forbid(user, capsule, target)
  if not capsule.active then
    return game:text(capsule.once and SPENT or INACTIVE, capsule)
  elseif capsule.bearer and not capsule.repeatable then
    return game:text(ATTACHED, capsule)
  end
  target = target or capsule.target == "self" and user or user:opponent()
  if target and #target.immunities > 0 and target:is_immune(capsule) then
    return game:text(IMMUNE, target, capsule)
  end
  local forbid = capsule.forbid
  return forbid and forbid(capsule, user, target)
end

---The target that a person typed, or a refusal.
---@param user character
---@param capsule capsule
---@param target character?
---@return character?
local function aim(user, capsule, target)
  local reason = capsules.forbid(user, capsule, target)
  if target and capsule.target == "self" then
    reason = target ~= user and game:text(ON_SELF, capsule) or reason
  elseif target and (target.down or (target.side == "foes") == (user.side == "foes")) then
    reason = game:text(ON_FOE, capsule)
  end
  if reason then
    game:refuse(reason)
  end
  return target
end

---@param user character
---@param capsule capsule
---@param typed { target: character? }? the words after the verb
---@param chosen character? a script's target, which may be anyone
function capsules.play(user, capsule, typed, chosen)
  local target = typed and aim(user, capsule, typed.target) or chosen or capsule.target == "self" and user or user:opponent()
  game:say(capsule.says, user, target, capsule)
  if capsule.drawable then
    capsule.plays = capsule.plays + 1
  end
  if capsule.once then
    capsule:deactivate()
  end
  if not game:emit("use", user, target, capsule).cancelled then
    capsule:use(user, target)
  end
end

---Whether a capsule has a function of that name, other than one that a pack's took from a shipped capsule with `like`.
---@param capsule capsule
---@param name string
---@return boolean
function capsules.has_own(capsule, name)
  local own = capsule[name]
  if own and not capsule.definition.shipped then
    for _, other in ipairs(game:definitions("capsule")) do
      if other.shipped and other[name] == own then
        return false
      end
    end
  end
  return own ~= nil
end

---@param user character
---@param capsule capsule
---@return Text
local function describe(user, capsule)
  local figures = capsules.has_own(capsule, "describe") and capsule:describe(user, user:opponent())
  local line, warning = figures or capsule.text or "", warnings.after(user, capsule)
  if warning and not figures and capsule ~= game.drawn and #user:owned("capsule") > SHORT_MENU then
    return warning
  end
  line = capsule.once and game:text(ONCE, line) or line
  return warning and game:text("{1} {2}", line, warning) or line
end

---@param active boolean
---@param event string
---@return fun(self: capsule)
local function switch(active, event)
  return function(self)
    if self.active ~= active then
      self.active = active
      game:emit(event, self)
    end
  end
end

kind "capsule" {
  name = "capsule",
  text = { en = "A move: one is used each turn.", fr = "Une action : on en utilise une par tour." },
  listens = "attached",
  hears_all = "effect",
  verb = {
    during = "fight", forbid = capsules.forbid, describe = describe, run = capsules.play,
    params = {
      target = { "choice", { en = "On whom?", fr = "Sur qui ?" }, optional = true, choices = function() return game:creatures() end },
    },
  },
  fields = {
    target = { "string", "On whom it is used; `enemy` is another word for `foe`.", values = { "foe", "self", "enemy" }, default = "foe" },
    once = { "boolean", "Whether it works only once a fight." },
    offensive = { "boolean", "Whether using it counts as attacking." },
    repeatable = { "boolean", "Whether it can be used again while it is attached." },
    drawable = { "boolean", "Whether the player can draw it before a fight.", default = true },
    says = { "text", "Logged when it is used: {1} is the user, {2} the target and {3} the capsule.", default = USES, hidden = true },
    note = { "text", "Shown in the status while it is attached, and filled from its own fields.", hidden = true },
    use = {
      "function", "What it does. By default it attaches itself to its target.",
      signature = "fun(self: capsule, user: character, target: character)",
      default = function(self, _, target) self:attach(target) end,
    },
    forbid = {
      "function", "Returns why it cannot be used now, or nothing.",
      signature = "fun(self: capsule, user: character, target: character): Text?",
    },
    describe = {
      "function", "Returns its line in the menu, in place of `text`.",
      signature = "fun(self: capsule, user: character, foe: character): Text",
    },
    effect = {
      "function", "Hears every event of its bearer, with the handler's name less `on_`.",
      signature = "fun(self: capsule, name: string, event: any)",
    },
    upgrade = {
      "function", "Called when its owner gains a level. By default it adds 1 to `upgrades`.",
      signature = "fun(self: capsule, owner?: character)",
      default = function(self) self.upgrades = self.upgrades + 1 end,
    },
    reset = {
      "function", "Called between fights. By default it detaches and activates the capsule.",
      signature = "fun(self: capsule, owner?: character)",
      default = function(self)
        self:detach()
        self:activate()
      end,
    },
    worth = {
      "function", "A hint for the tactician: what using it now is worth, in HP. Without it, the bot tries the capsule out.",
      signature = "fun(self: capsule, odds: Outlook): number",
    },
    guards = { "boolean", "A hint for `worth`: whether its user is safe from the next hit while it is attached." },
    keep = { "integer", "A hint for the tactician: how good it is to keep, from 0 to 10; a die of strength is 5.", min = 0, max = 10 },
    active = { "boolean", "False once it is used up or deactivated.", default = true },
    plays = { "integer", "How many times it was used, if it can be drawn.", default = 0, min = 0, hidden = true },
    upgrades = { "integer", "How many times it was upgraded.", default = 0, min = 0 },
  },
  methods = {
    attach = {
      signature = "fun(self: capsule, bearer?: character)", text = "Attaches it to a character, by default its owner's usual target.",
      run = function(self, bearer)
        game.host.attach(self, bearer or self.target == "self" and self.owner or self.owner:opponent())
      end,
    },
    activate = { signature = "fun(self: capsule)", text = "Lets it be chosen again.", run = switch(true, "activate") },
    deactivate = {
      signature = "fun(self: capsule)", text = "Keeps it from being chosen until it is activated or reset.",
      run = switch(false, "deactivate"),
    },
  },
}

return capsules
