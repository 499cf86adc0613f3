local function last_parameter(a, b)
  b = math.max(a, b)
  return a, b
end
print(last_parameter(3, 2))

local function outer() return "outer" end
do
  local outer = function() return outer() end
  print(outer())
end

local closures = {}
for i = 1, 3 do
  do
    local mine = i * 10
    closures[i] = function() return mine end
    if i == 2 then break end
  end
end
local a, b, c, d, e, f = 1, 2, 3, 4, 5, 6
print(closures[1](), closures[2](), a + b + c + d + e + f)

local function two() return 1, 2 end
print(#{ 7, k = two() }, #{ two(), two() }, #{ (two()) })
print((function() return (two()) end)())

local function minus(x) return -x end
print(minus(0), 0, -4 % 2, 5 % -3, 5.5 % 2, 010, 0x10, 1e2, .5, 3., 2 ^ -1, -2 ^ 2, 2 ^ 3 ^ 2)

local function count(n, ...)
  if n == 0 then return select("#", ...), ... end
  return count(n - 1, n, ...)
end
print(count(3))

local goto = "a name"
print(goto, "\65\066\t\q\\", #"a\
b", [==[
]]x]==]) --[=[ ]] ]=] print "after"
for i = "1", "2" do print(i + 1) end
for i = 1, 0 do print(i) end
for i = 1, 2, 0.5 do print(i) end

local function depth(n) return n == 0 and 0 or 1 + depth(n - 1) end
print(depth(4000))

local max = function(x, y) return x + y end
print(max(1, 2), math.max(2), math.floor(2.5, 9), math.min(unpack { 4, 3 }), ({ floor = two }).floor(1.5))
for k, v in ("a1b2"):gmatch("(%a)(%d)") do print(k, v) end
