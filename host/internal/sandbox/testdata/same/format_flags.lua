for _, flags in ipairs { "", "#", "#0", "-#0", "+0", " " } do
  for _, size in ipairs { "", "8", ".0", "8.3" } do
    for verb in ("diouxXeEfgG"):gmatch(".") do
      local format = "%" .. flags .. size .. verb
      local numbers = { 0, 255, verb:find("[ouxX]") and 8 or -7, 100000, 0.5 }
      if verb:find("[eEfgG]") then numbers[6], numbers[7], numbers[8] = 1e-5, 1e10, -1 / 0 end
      for i, n in ipairs(numbers) do numbers[i] = format:format(n) end
      print(format, table.concat(numbers, "|") .. "|")
    end
  end
end
