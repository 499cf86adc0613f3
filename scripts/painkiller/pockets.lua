-- What a character does with his capsules, under the rulebook's names. Each method takes a capsule or its id.

local capsules = require "capsule"

---@param capsule string|capsule|Definition
---@return string
local function id_of(capsule)
  if type(capsule) == "userdata" then
    ---@cast capsule capsule|Definition
    return (capsule.definition or capsule).id
  elseif type(capsule) ~= "string" then
    error({
      en = 'a capsule or its id, such as "wall", is expected, not ' .. tostring(capsule),
      fr = 'il faut une capsule ou son identifiant, comme "wall", pas ' .. tostring(capsule),
    }, 3)
  elseif not (game:definition("capsule", capsule) or game:was_removed("capsule", capsule)) then
    error(game:fault("id", capsule, { "id", of = "capsule" }), 3)
  end
  return capsule
end

---@param self character
---@param capsule string|capsule
---@return capsule?
local function get(self, capsule)
  return self:owns("capsule:" .. id_of(capsule))
end

---@param self character
---@param capsule string|capsule
---@return capsule?
local function his(self, capsule)
  return self:get_capsule(capsule)
end

---@param self character
---@param capsule string|capsule
---@return capsule
local function add(self, capsule)
  return self:get_capsule(capsule) or self:give("capsule:" .. id_of(capsule))
end

---@param self character
---@param capsule string|capsule
---@return capsule?
local function borne(self, capsule)
  return self:bears("capsule:" .. id_of(capsule))
end

---@param self character
---@param capsule string|capsule
---@return boolean
local function is_immune(self, capsule)
  local id = id_of(capsule)
  for _, immunity in ipairs(self.immunities) do
    if immunity == id then
      return true
    end
  end
  return false
end

---@param capsule capsule
local function drop(capsule)
  capsule:detach()
  capsule:remove()
end

local function activate(capsule) capsule:activate() end
local function deactivate(capsule) capsule:deactivate() end
local function detach(capsule) capsule:detach() end

---A method that acts on one capsule, if `find` finds it.
local function on_one(text, find, act)
  return {
    signature = "fun(self: character, capsule: string|capsule)", text = text,
    run = function(self, id)
      local capsule = find(self, id)
      if capsule then
        act(capsule)
      end
    end,
  }
end

---A method that acts on all his capsules that are "owned" or "attached".
local function on_all(text, held, act)
  return {
    signature = "fun(self: character)", text = text,
    run = function(self)
      for _, capsule in ipairs(self[held](self, "capsule")) do
        -- One capsule may take another away with it.
        if capsule.owner or capsule.bearer then
          act(capsule)
        end
      end
    end,
  }
end

local function query(returns, text, run)
  return { signature = "fun(self: character, capsule: string|capsule): " .. returns, text = text, run = run }
end

---A field of his own capsule, or else of its definition.
local function field_of(name)
  return function(self, capsule) return (self:get_capsule(capsule) or game:definition("capsule", id_of(capsule)) or {})[name] end
end

patch.kind "character" {
  methods = {
    add_capsule = query("capsule", "Gives him the capsule, unless he owns it, and returns it.", add),
    get_capsule = query("capsule?", "His capsule, or `nil`.", get),
    has_capsule = query("boolean", "Whether he owns it.", function(self, capsule) return self:get_capsule(capsule) ~= nil end),
    get_caps_df = query("string", "Its default target: `\"self\"` or `\"foe\"`.", function(self, capsule)
      return field_of("target")(self, capsule) == "self" and "self" or "foe"
    end),
    get_caps_desc = query("Text", "Its description.", field_of("text")),
    is_capsule_active = query("boolean", "Whether he owns it and could choose it now.", function(self, id)
      local capsule = self:get_capsule(id)
      return capsule ~= nil and not capsules.forbid(self, capsule)
    end),
    is_capsule_attached = query("boolean", "Whether it is attached to him, whoever owns it.", function(self, capsule)
      return borne(self, capsule) ~= nil
    end),
    is_immune = query("boolean", "Whether the capsule cannot be used on him.", is_immune),
    add_immunity = {
      signature = "fun(self: character, capsule: string|capsule)", text = "From now on the capsule cannot be used on him.",
      run = function(self, capsule)
        if not self:is_immune(capsule) then
          table.insert(self.immunities, id_of(capsule))
        end
      end,
    },
    use_capsule = {
      signature = "fun(self: character, capsule: string|capsule, target?: character): boolean",
      text = "He uses it at once, without spending a turn. Returns false if he could not choose it.",
      run = function(self, id, target)
        local capsule = self:get_capsule(id)
        if not capsule or capsules.forbid(self, capsule, target) then
          return false
        end
        capsules.play(self, capsule, nil, target)
        return true
      end,
    },
    attach_capsule = {
      signature = "fun(self: character, capsule: string|capsule, bearer?: character): capsule",
      text = "Attaches a capsule to him, or to `bearer`. For an id it is his own, or else a new one that nobody owns.",
      run = function(self, id, bearer)
        local capsule = type(id) == "userdata" and id.definition and id or self:get_capsule(id)
        if not capsule then
          return (bearer or self):apply("capsule:" .. id_of(id))
        end
        capsule:attach(bearer or self)
        return capsule
      end,
    },
    activate_capsule = on_one("Lets him choose it again.", his, activate),
    activate_capsules = on_all("Activates all that he owns.", "owned", activate),
    deactivate_capsule = on_one("Keeps him from choosing it.", his, deactivate),
    deactivate_capsules = on_all("Deactivates all that he owns.", "owned", deactivate),
    drop_capsule = on_one("He loses it, and it is detached.", his, drop),
    drop_capsules = on_all("He loses all that he owns.", "owned", drop),
    detach_capsule = on_one("Detaches it from him.", borne, detach),
    detach_capsules = on_all("Detaches all that are attached to him.", "attached", detach),
    capsule_trigger = {
      signature = "fun(self: character, name: string, event?: any)",
      text = "Sends an event to the capsules attached to him: to their `on_NAME` handler, then to their `effect`.",
      run = function(self, name, event)
        name, event = name:gsub("^on_", ""), event or {}
        for _, capsule in ipairs(self:attached("capsule")) do
          local handler = capsule:get("on_" .. name)
          if handler then
            (type(handler) == "table" and handler.run or handler)(capsule, event)
          end
          if capsule.effect then
            capsule:effect(name, event)
          end
        end
      end,
    },
  },
}
