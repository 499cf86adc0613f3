capsule "pass" {
  name = { en = "Pass", fr = "Passe" },
  text = { en = "Do nothing, and stay in your shell.", fr = "Ne faites rien, et restez dans votre carapace." },
  aliases = { "passer" },
  says = { en = "{1} waits.", fr = "{1} attend." },
  target = "self",
  drawable = false,
  forbid = function(_, user)
    for _, capsule in ipairs(user:attached("capsule")) do
      if capsule:get("allows_pass") then
        return
      end
    end
    return { en = "You can only pass inside a Shell.", fr = "On ne peut passer que dans une Carapace." }
  end,
  use = function() end,
}
