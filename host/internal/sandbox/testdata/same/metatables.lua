local Point = {}
Point.__index = Point
local function point(x) return setmetatable({ x = x }, Point) end
local function x(p) return getmetatable(p) == Point and p.x or p end
function Point.__add(a, b) return point(x(a) + x(b)) end
function Point.__mod(a, b) return point(x(a) % x(b)) end
function Point.__unm(a) return point(-a.x) end
function Point.__eq(a, b) return a.x == b.x end
function Point.__lt(a, b) return a.x < b.x end
function Point.__concat(a, b) return "<" .. x(a) .. "|" .. x(b) .. ">" end
function Point.__call(self, n) return self.x * n end
function Point:__tostring() return "point " .. self.x end
function Point:double() return self + self end
local p = point(3)
print(p + 1, "4" + p, p % 2, -p, p == point(3), p < point(4), p >= point(4), p(5), p:double())
print("a" .. "b" .. p .. "c" .. 1, p .. p, 1 .. 2)
print((function() return p(2) end)())

local log, store = {}, {}
local watched = setmetatable({ own = 1 }, { __newindex = function(_, k, v) log[#log + 1] = k .. "=" .. v end })
watched.own, watched.other = 2, 3
local forwarded = setmetatable({}, { __newindex = store, __index = store })
forwarded.k = 4
print(watched.own, watched.other, table.concat(log), forwarded.k, rawget(forwarded, "k"), store.k)
print(getmetatable(setmetatable({}, { __metatable = "mine" })), getmetatable({}), getmetatable(1))

local t, sum = { 1, 2, 3, a = 4, b = 5, [0] = 6, [-1] = 7, [2.5] = 8, [1e9] = 9 }, 0
print(table.maxn(t), #t)
for k, v in pairs(t) do
  t[k], sum = nil, sum + v
end
print(sum, next(t), #t)
print(tonumber("ff", 16), tonumber("z", 36), tonumber("8", 8), tonumber(" 1 "), tonumber(""), tonumber("1_0"), tonumber({}))
print(math.log10(1000), math.fmod(-7, 3), math.sqrt(2), 1e15, 2 ^ 63, -1 / 0, ("%5.2s|%c|%%"):format("abc", 65))
