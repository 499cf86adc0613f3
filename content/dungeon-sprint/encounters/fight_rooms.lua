encounter "guard_post" {
  name = { en = "The guard post", fr = "Le poste de garde" },
  text = { en = "Two planks and a barrel make a checkpoint. The sentries are arguing over whose turn it is to keep watch.",
    fr = "Deux planches et un tonneau font office de barrage. Les sentinelles se disputent pour savoir qui est de garde." },
  sign = { en = "Shrill voices, quarrelling.", fr = "Des voix aiguës qui se chamaillent." },
  room = "fight", tribe = "goblin", depths = { 1 },
}

encounter "goblin_kitchen" {
  name = { en = "The goblin kitchen", fr = "La cuisine des gobelins" },
  text = { en = "A cauldron bubbles with something that still has its boots on. The cooks look you over, and fetch a bigger pot.",
    fr = "Dans le chaudron mijote quelque chose qui a gardé ses bottes. Les cuistots vous jaugent, et sortent une plus grande marmite." },
  sign = { en = "A smell of onions and burnt leather.", fr = "Une odeur d’oignon et de cuir brûlé." },
  room = "fight", tribe = "goblin", depths = { 1, 2 },
  reward = { say = { en = "The bread, at least, is only bread.", fr = "Le pain, au moins, n’est que du pain." }, who = "party", heal = 2 },
}

encounter "den" {
  name = { en = "The den", fr = "La tanière" },
  text = { en = "Bones crunch underfoot, sorted by size. Whatever lives here is tidy, and at home.",
    fr = "Des os craquent sous vos pas, rangés par taille. Ce qui vit ici aime l’ordre, et n’est pas sorti." },
  sign = { en = "Tufts of fur on the rock.", fr = "Des touffes de poil sur la roche." },
  room = "fight", tribe = "beast",
}

encounter "webbed_gallery" {
  name = { en = "The grey gallery", fr = "La galerie grise" },
  text = { en = "Curtains of web swallow the torchlight. Too late, you think of looking up.",
    fr = "Des rideaux de toile avalent la lumière des torches. Vous pensez trop tard à lever les yeux." },
  sign = { en = "Grey threads stir, though there is no wind.", fr = "Des fils gris frémissent, sans un souffle d’air." },
  room = "fight", tribe = "beast", ambush = true, share = 70,
  notes = { en = "An ambush from the ceiling: the foes go first, and whoever fails Movement is surprised.",
    fr = "Une embuscade venue du plafond : les ennemis agissent d’abord, et qui rate son Mouvement est surpris." },
  reward = { say = { en = "A cocoon holds a less lucky visitor’s kit.", fr = "Un cocon renferme le barda d’un visiteur moins chanceux." },
    run = function() game:treasure("gear") end },
}

encounter "card_game" {
  name = { en = "The card game", fr = "La partie de cartes" },
  text = { en = "Brigands are playing for a pile of other people’s rings. Five aces lie on the table, and every knife is already out.",
    fr = "Des brigands jouent un tas de bagues qui ne sont pas à eux. Cinq as traînent sur la table, et les couteaux sont déjà sortis." },
  sign = { en = "Laughter, and the clink of coins.", fr = "Des rires, et des pièces qui tintent." },
  room = "fight", tribe = "brigand", depths = { 1, 2 },
  reward = { say = { en = "You sweep up the stakes.", fr = "Vous raflez la mise." }, run = function() game:treasure(15) end },
}

encounter "smugglers_quay" {
  name = { en = "The smugglers’ quay", fr = "Le quai des contrebandiers" },
  text = { en = "A black river runs past a jetty stacked with crates. The crew is at the far end, and wants no witnesses.",
    fr = "Une rivière noire longe un ponton chargé de caisses. L’équipage est à l’autre bout, et ne veut pas de témoins." },
  sign = { en = "Water lapping, and a creaking pulley.", fr = "Un clapotis, et une poulie qui grince." },
  room = "fight", tribe = "brigand", depths = { 2, 3 },
  on_fight_start = function()
    for _, foe in ipairs(game:foes()) do
      foe.distance = foe.distance + 1
    end
  end,
  reward = function() game:treasure("weapon") end,
}

encounter "ossuary" {
  name = { en = "The ossuary", fr = "L’ossuaire" },
  text = { en = "Skulls line the walls from floor to vault. One after another, they turn to follow you.",
    fr = "Des crânes tapissent les murs du sol à la voûte. L’un après l’autre, ils se tournent pour vous suivre." },
  sign = { en = "A cold draught, and a dry rattle.", fr = "Un courant d’air glacé, et un cliquetis sec." },
  room = "fight", tribe = "undead", depths = { 2, 3 },
}

encounter "last_banquet" {
  name = { en = "The last banquet", fr = "Le dernier banquet" },
  text = { en = "The table was laid a century ago, and the guests are still waiting. They rise politely: the main course has arrived.",
    fr = "La table est dressée depuis un siècle, et les convives attendent toujours. Ils se lèvent poliment : le plat est arrivé." },
  sign = { en = "A harpsichord, badly out of tune.", fr = "Un clavecin, très désaccordé." },
  room = "fight", tribe = "undead", depths = { 3 },
  reward = { say = { en = "The cutlery is silver.", fr = "Les couverts sont en argent." }, run = function() game:treasure(30) end },
}

encounter "crumbling_hall" {
  name = { en = "The crumbling hall", fr = "La salle qui s’effondre" },
  text = { en = "One cracked pillar holds up the roof. Those who live here tiptoe; a fight will not be so gentle.",
    fr = "Un seul pilier fendu soutient la voûte. Ceux qui vivent ici marchent sur la pointe des pieds ; un combat sera moins délicat." },
  sign = { en = "Dust trickles from the ceiling.", fr = "De la poussière coule du plafond." },
  room = "fight", depths = { 2, 3 },
  triggers = { { every = 2, say = { en = "Stones rain on everyone!", fr = "Des pierres pleuvent sur tout le monde !" },
    steps = { { who = "foes", hurt = 1 }, { who = "party", hurt = 1 } } } },
}
