local attempt = require "encounters.attempt"

encounter "hold_the_mill" {
  name = { en = "Hold the mill", fr = "Tenir le moulin" },
  text = { en = "The miller’s family is in the loft, the goblins are in the yard, and dawn is a long way off.",
    fr = "La famille du meunier est au grenier, les gobelins sont dans la cour, et l’aube est encore loin." },
  steps = {
    { say = { en = "There is just time to barricade the door: Strength.",
      fr = "Il reste juste le temps de barricader la porte : Force." } },
    attempt { check = { characteristic = "strength", qualifier = "force" },
      success = { say = { en = "They will have to climb over, blind.", fr = "Ils devront l’escalader à l’aveuglette." },
        set = { opening = "surprise" } },
      failure = { say = { en = "The door bursts in first.", fr = "La porte cède avant." }, set = { opening = "alert" } } },
  },
  foes = { { "goblin", count = 4 } },
  notes = { en = "Two more waves wait behind the barn: wolves with a slinger, then the captain and his shaman.",
    fr = "Deux vagues attendent derrière la grange : des loups et un frondeur, puis le capitaine et son chaman." },
  waves = {
    { "wolf", "wolf", "slinger", say = { en = "They loose the wolves!", fr = "Ils lâchent les loups !" } },
    { "hobgoblin", "shaman", say = { en = "Their captain comes to do it himself.", fr = "Leur capitaine vient s’en charger lui-même." } },
  },
  reward = { say = { en = "The sun rises. The miller digs up his savings.", fr = "Le soleil se lève. Le meunier déterre ses économies." },
    add = { gold = 40 } },
}
