-- An evening for a GM: a mystery in five scenes. The notes hold the answers, and the story objects are the clues.

local attempt = require "encounters.attempt"

local RING = { en = "Signet ring", fr = "Chevalière" }
local BILL = { en = "Apothecary’s bill", fr = "Note de l’apothicaire" }
local WILL = { en = "True will", fr = "Vrai testament" }

encounter "barons_will" {
  name = { en = "The baron’s will", fr = "Le testament du baron" },
  text = { en = "The baron died on Monday, and his will is read at midnight. His niece has hired you: she thinks that "
    .. "it is a week too new.",
    fr = "Le baron est mort lundi, et on lit son testament à minuit. Sa nièce vous engage : elle en trouve l’encre un peu fraîche." },
  notes = {
    en = "The notary forged the will and poisoned the port. The baron, who waters his port, woke up in his tomb and is staying there "
      .. "to avoid his creditors. The butler feeds him, and so looks guilty. The bill or the true will unmasks the notary.",
    fr = "Le notaire a falsifié le testament et empoisonné le porto. Le baron, qui coupe son porto, s’est réveillé dans "
      .. "son caveau et y reste "
      .. "pour fuir ses créanciers. Le majordome le nourrit, d’où son air coupable. La note ou le vrai testament confond le notaire.",
  },
  hub = true, open = true,
  route = { "barons_wake", "barons_study", "barons_cellar", "barons_tomb", "barons_reading" },
}

encounter "barons_wake" {
  name = { en = "The wake", fr = "La veillée" },
  text = { en = "The doctor is drinking, the notary is not, and the butler is taking a roast chicken down to the cellar.",
    fr = "Le médecin boit, le notaire ne boit pas, et le majordome descend un poulet rôti à la cave." },
  notes = { en = "Let them talk to all three. The doctor signed the certificate without looking. The notary will not touch the port. "
      .. "The butler lends the ring to anyone who swears to mean the baron no harm, and then blushes at the tense.",
    fr = "Laissez-les parler aux trois. Le médecin a signé le certificat sans regarder. Le notaire ne touche pas au porto. "
      .. "Le majordome prête la chevalière à qui jure ne vouloir aucun mal au baron, puis rougit d’avoir parlé au présent." },
  steps = {
    { who = "random", secret = true, say = { en = "{name} sees the notary empty his glass into a fern. The fern dies.",
      fr = "{name} voit le notaire vider son verre dans une fougère. La fougère meurt." } },
    { ask = { en = "Whom do you corner?", fr = "Qui prenez-vous à part ?" }, options = {
      attempt { id = "butler", name = { en = "The butler", fr = "Le majordome" }, text = { en = "Mental.", fr = "Mental." },
        check = { characteristic = "mental", qualifier = "charm" },
        success = { say = { en = "“Show this downstairs. And knock.”", fr = "« Montrez ceci en bas. Et frappez. »" }, item = RING },
        failure = { en = "“The chicken is for the mice.”", fr = "« Le poulet est pour les souris. »" } },
      attempt { id = "doctor", name = { en = "The doctor", fr = "Le médecin" },
        text = { en = "Strength, to keep up with him.", fr = "Force, pour suivre son rythme." },
        check = { characteristic = "strength", qualifier = "endurance" },
        success = { say = { en = "“Warmest corpse I ever saw. Have a sample.”",
          fr = "« Jamais vu un mort si tiède. Tenez, un échantillon. »" },
          give = "potion" },
        failure = { say = { en = "{name} gets to the port.", fr = "{name} en arrive au porto." }, hurt = 3 } },
    } },
  },
}

encounter "barons_study" {
  name = { en = "The study", fr = "Le cabinet de travail" },
  text = { en = "Five clerks with broken noses are feeding the baron’s papers to the fire.",
    fr = "Cinq clercs au nez cassé donnent les papiers du baron à manger au feu." },
  notes = { en = "They are the notary’s men, but were paid through a third party. The bill burns as round 3 begins: hint at it.",
    fr = "Ce sont les hommes du notaire, payés par un tiers. La note brûle au début du tour 3 : laissez-le deviner." },
  foes = { { "bandit", count = 3 }, "marksman", "bruiser" },
  fields = { settled = false },
  triggers = {
    { round = 2, say = { en = "There is one bundle left to burn.", fr = "Il ne reste qu’une liasse à brûler." },
      ask = { en = "Does anyone reach into the fire?", fr = "Quelqu’un plonge-t-il la main dans le feu ?" }, options = {
        { id = "snatch", name = { en = "Snatch it", fr = "La saisir" }, text = { en = "4 HP.", fr = "4 PV." },
          who = "choose", hurt = 4, item = BILL, set = { settled = true },
          say = { en = "“Arsenic, one pound, for the notary’s rats.”", fr = "« Arsenic, une livre, pour les rats du notaire. »" } },
        { id = "fight", name = { en = "Win first", fr = "Gagner d’abord" }, text = { en = "In this round.", fr = "Dans ce tour." } },
      } },
    { round = 3, needs = { settled = false }, set = { settled = true },
      say = { en = "The last bundle is ash.", fr = "La dernière liasse est en cendres." } },
  },
  reward = { needs = { settled = false }, item = BILL,
    say = { en = "“Arsenic, one pound, for the notary’s rats.”", fr = "« Arsenic, une livre, pour les rats du notaire. »" } },
}

encounter "barons_cellar" {
  name = { en = "The ancestors", fr = "Les ancêtres" },
  text = { en = "Past the wine, four generations of the family stand guard. “Relatives only.”",
    fr = "Passé les tonneaux, quatre générations montent la garde. « Réservé à la famille. »" },
  notes = { en = "The ring gets the party through. So does any good lie about a cousin: /next won. They complain of the new one’s snoring.",
    fr = "La chevalière ouvre le passage. Un bon mensonge de cousinage aussi : /suite won. Ils se plaignent que le nouveau ronfle." },
  foes = { { "skeleton", count = 2 }, "ghoul", "wraith" },
  steps = { { needs = { item = RING }, leave = "won",
    say = { en = "They see the ring, and say how you have grown.", fr = "Ils voient la chevalière, et trouvent que vous avez grandi." } } },
}

encounter "barons_tomb" {
  name = { en = "The tomb", fr = "Le caveau" },
  text = { en = "The late baron is sitting up in his coffin, finishing a chicken. “Are you creditors?”",
    fr = "Feu le baron, assis dans son cercueil, termine un poulet. « Vous êtes des créanciers ? »" },
  notes = { en = "He does not know who poisoned him, only that the port was a gift from a man with inky cuffs. He wants to stay dead.",
    fr = "Il ignore qui l’a empoisonné ; le porto venait d’un homme aux manchettes tachées d’encre. Il tient à rester mort." },
  steps = {
    { who = "party", heal = 4, say = { en = "He shares the chicken.", fr = "Il partage le poulet." } },
    { ask = { en = "He begs you not to give him away.", fr = "Il vous supplie de ne pas le trahir." }, options = {
      { id = "swear", name = { en = "Keep his secret", fr = "Garder son secret" },
        text = { en = "He gives you his true will.", fr = "Il vous confie son vrai testament." }, item = WILL },
      { id = "blackmail", name = { en = "Name a price", fr = "Fixer un prix" },
        text = { en = "A treasure, and no help.", fr = "Un trésor, et aucune aide." }, run = function() game:offer_treasure(3) end },
    } },
  },
}

monster "notary" {
  name = { en = "Notary", fr = "Notaire" },
  text = { en = "His pen is poisoned, and he signs twice.", fr = "Sa plume est empoisonnée, et il signe en double." },
  level = 7, hp = 60, damage = 4, actions = 2, foils = { "parry" }, wild = false, has_stone = false,
  on_wounds = function(_, wound) wound.target:apply("poisoned") end,
}

local WRONG = {
  say = { en = "The notary thanks you, and has the doors locked: he wants no witnesses either way.",
    fr = "Le notaire vous remercie, et fait fermer les portes : il ne veut de toute façon pas de témoins." },
  spawn = "bruiser", set = { opening = "alert" },
}

encounter "barons_reading" {
  name = { en = "The reading", fr = "La lecture" },
  text = { en = "Midnight. It all goes to a charity for distressed notaries. “Any objections?”",
    fr = "Minuit. Tout revient à une œuvre pour notaires nécessiteux. « Des objections ? »" },
  notes = { en = "Have them make their case aloud. The bill surprises him and his men; the true will sends the guard over to the party.",
    fr = "Faites-les plaider à voix haute. La note les prend de court, lui et ses hommes ; le vrai testament rallie la garde au groupe." },
  no_escape = true,
  foes = { "notary", { "bandit", count = 3 } },
  steps = {
    { ask = { en = "Whom do you accuse?", fr = "Qui accusez-vous ?" }, options = {
      { id = "butler", name = { en = "The butler", fr = "Le majordome" }, steps = { WRONG } },
      { id = "doctor", name = { en = "The doctor", fr = "Le médecin" }, steps = { WRONG } },
      { id = "notary", name = { en = "The notary", fr = "Le notaire" },
        say = { en = "He uncaps his pen.", fr = "Il décapuchonne sa plume." },
        steps = { { needs = { item = BILL }, take_item = BILL, set = { opening = "surprise" },
          say = { en = "You read out the bill. Nobody has ever seen a rat at his office.",
            fr = "Vous lisez la note. Personne n’a jamais vu de rat dans son étude." } } } },
    } },
    { needs = { item = WILL }, take_item = WILL, spawn = { { "mercenary", side = "allies" } },
      say = { en = "The true will leaves the guard her back pay. She changes sides.",
        fr = "Le vrai testament règle ses arriérés à la garde. Elle change de camp." } },
  },
  reward = { add = { gold = 100 }, say = { en = "The niece inherits, and pays you 100 gold. From the cellar comes faint applause.",
    fr = "La nièce hérite, et vous verse 100 or. De la cave montent de discrets applaudissements." } },
}
