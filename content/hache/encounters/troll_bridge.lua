---@param dwarf dwarf
local function troll_strikes(_, dwarf)
  local troll = game:foes()[1] -- a GM may have felled him during the roll
  if troll then
    troll:strike(dwarf)
  end
end

encounter "troll_bridge" {
  name = { en = "The troll's bridge", fr = "Le pont du troll" },
  text = {
    en = "A troll wants a toll: one dwarf in four. He cannot count to four, which makes it worse.",
    fr = "Un troll réclame un péage : un nain sur quatre. Il ne sait pas compter jusqu’à quatre, ce qui n’arrange rien.",
  },
  band = { "troll" },
  dilemma = { en = "What do you do?", fr = "Que faites-vous ?" },
  moves = {
    { id = "haggle", name = { en = "Tell him you paid last time", fr = "Lui assurer que vous avez déjà payé" },
      check = { influence = "troll" },
      text = { en = "A bruise, or the fight.", fr = "Un bleu, ou le combat." },
      success = { leave = "won", add = { gold = 5 }, say = {
        en = "He apologises, and gives {name} the change.",
        fr = "Il s’excuse, et rend la monnaie à {name}." } },
      partial = { leave = "won", hurt = 2, say = {
        en = "He stamps {name}'s ticket, and {name}.",
        fr = "Il tamponne le ticket, et {name} avec." } },
      failure = { en = "He has never once been paid, and knows it.", fr = "Personne ne l’a jamais payé, et il le sait." } },
    { id = "planks", name = { en = "Chop the planks from under him", fr = "Trancher les planches sous ses pieds" },
      check = { axe = true, against = "troll", mod = -1 },
      text = { en = "May wound him first; risks his club.", fr = "Peut le blesser d’abord ; risque son gourdin." },
      success = { leave = "won", say = { en = "It is a long way down. Splash.", fr = "La chute est longue. Plouf." } },
      partial = { who = "troll", hurt = 5, say = {
        en = "He drops to the armpits, and climbs out cross.",
        fr = "Il s’enfonce jusqu’aux aisselles, et remonte fâché." } },
      failure = { run = troll_strikes, say = {
        en = "He is fond of that bridge.",
        fr = "Il y tient, à son pont." } } },
  },
  reward = { add = { gold = 20 }, say = { en = "The cash box was not nailed down.", fr = "La caisse n’était pas clouée." } },
}
