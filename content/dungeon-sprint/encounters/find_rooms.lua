local attempt = require "encounters.attempt"

encounter "warm_spring" {
  name = { en = "The warm spring", fr = "La source chaude" },
  text = { en = "Steam curls over a clear pool. Someone has scratched on the rim: “Nothing wrong with this one. Honest.”",
    fr = "De la vapeur flotte sur un bassin limpide. Quelqu’un a gravé sur le bord : « Celui-là n’est pas piégé. Promis. »" },
  sign = { en = "Warm, damp air.", fr = "Un air tiède et humide." },
  room = "find",
  steps = { { who = "party", heal = "1d4+2" } },
}

encounter "lost_camp" {
  name = { en = "The lost camp", fr = "Le camp abandonné" },
  text = { en = "Four bedrolls, a cold fire and a diary. The last entry reads: “Going to see what that noise is.”",
    fr = "Quatre paillasses, un feu éteint et un journal. Dernière ligne : « On va voir d’où vient ce bruit. »" },
  sign = { en = "Old bootprints, all going in.", fr = "De vieilles traces de bottes, toutes dans le même sens." },
  room = "find",
  steps = { function()
    game:treasure("weapon")
    game:treasure("consumable")
  end },
}

encounter "shrine" {
  name = { en = "The shrine of the small god", fr = "L’autel du petit dieu" },
  text = { en = "The god of narrow escapes is a foot tall and missing an ear. His offering bowl is not quite empty.",
    fr = "Le dieu des coups de bol mesure un pied et n’a qu’une oreille. Sa sébile n’est pas tout à fait vide." },
  sign = { en = "A candle, still burning.", fr = "Une bougie, qui brûle encore." },
  room = "find",
  steps = { { ask = { en = "What do you do?", fr = "Que faites-vous ?" }, options = {
    { id = "offer", name = { en = "Offer 15 gold", fr = "Offrir 15 or" },
      text = { en = "A luck token for one hero.", fr = "Un jeton de chance pour un héros." },
      needs = { gold = 15, luck = true }, add = { gold = -15 }, who = "choose",
      say = { en = "The god winks at {name}.", fr = "Le dieu fait un clin d’œil à {name}." },
        run = function(_, hero) hero.luck = hero.luck + 1 end },
    { id = "pray", name = { en = "Pray", fr = "Prier" }, text = { en = "2 HP for everyone.", fr = "2 PV pour chacun." },
      who = "party", heal = 2 },
    { id = "rob", name = { en = "Rob him", fr = "Le voler" }, text = { en = "25 gold, and his ill will.", fr = "25 or, et sa rancune." },
      say = { en = "The candle goes out.", fr = "La bougie s’éteint." }, add = { gold = 25, misfortune = 1 } },
  } } },
}

encounter "caged_sellsword" {
  name = { en = "The cage", fr = "La cage" },
  text = { en = "A mercenary hangs in a cage, labelled “Tuesday”. She would rather not find out what day it is.",
    fr = "Une mercenaire pend dans une cage étiquetée « mardi ». Elle préfère ne pas savoir quel jour on est." },
  sign = { en = "A chain creaks, and someone swears.", fr = "Une chaîne grince, et quelqu’un jure." },
  room = "find", depths = { 1, 2 },
  steps = { { say = { en = "The lock looks delicate work: Dexterity.", fr = "La serrure demande du doigté : Adresse." } },
    attempt { check = { characteristic = "dexterity", qualifier = "finesse" },
      success = { say = { en = "“I owe you one,” she says, and falls in.",
        fr = "« Je vous dois bien ça », dit-elle en vous emboîtant le pas." },
        run = function()
          local freed = game:spawn("mercenary", { side = "allies" })
          return freed and freed:apply("indebted")
        end },
      failure = { say = { en = "The cage drops on {name} and bursts. She runs.", fr = "La cage tombe sur {name} et se brise. Elle file." },
        hurt = 2 } } },
}

effect "indebted" {
  name = { en = "indebted", fr = "dette" },
  text = { en = "Stays until the next boss is beaten.", fr = "Reste jusqu’à la chute du prochain boss." },
  lasts = "always",
  on_fight_end = function(self, fight)
    if fight.outcome == "won" and game.encounter.room == "boss" and not self.bearer.down then
      game:narrate({ en = "“We’re even,” says the mercenary, and heads for daylight.",
        fr = "« On est quittes », dit la mercenaire en remontant vers le jour." })
      self.bearer:remove()
    end
  end,
}
