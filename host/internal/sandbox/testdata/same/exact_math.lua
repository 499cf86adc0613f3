print(math.floor(64 ^ 1.5), math.ceil(9 ^ 1.5), math.floor(27 ^ (1 / 3)))
print(math.floor(math.pow(64, 1.5)), math.floor("64" ^ 1.5), math.floor(64 ^ "1.5"))
local base, exponent = 64, 1.5
print(math.floor(tonumber(base) ^ exponent), 10 ^ -5 == 1e-5, (-2) ^ 3, 2 ^ -1074 > 0, 0 ^ 0)
local missed = 0
for n = 1, 300 do
  if (n * n) ^ 1.5 ~= n * n * n or (n ^ 4) ^ 0.25 ~= n or math.log10(tonumber("1e" .. n)) ~= n then missed = missed + 1 end
end
print(missed, math.log(math.exp(1)) == 1, math.log(8) / math.log(2) == 3, math.sin(math.pi / 2) == 1, math.deg(math.atan(1)) == 45)
print(("%.17g %.17g %.17g"):format(math.exp(1), math.sin(math.pi), math.cos(math.pi / 3)))
