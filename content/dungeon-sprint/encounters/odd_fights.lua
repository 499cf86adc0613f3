-- Fights in which the room changes the rules. Each text says how.

encounter "goblin_school" {
  name = { en = "The goblin school", fr = "L’école des gobelins" },
  text = { en = "Today’s lesson is where to stab a hero. They learn fast: 1 more damage each round.",
    fr = "Leçon du jour : où planter un héros. Ils apprennent vite : 1 dégât de plus à chaque tour." },
  sign = { en = "Small voices, reciting.", fr = "De petites voix qui récitent." },
  room = "fight", tribe = "goblin", depths = { 1, 2 },
  on_round = function(_, round)
    for _, foe in ipairs(round.number > 1 and game:foes() or {}) do
      foe.damage = foe.damage + 1
    end
  end,
}

encounter "powder_store" {
  name = { en = "The powder store", fr = "La poudrière" },
  text = { en = "The sign says “No magic”, and is scorched. Any spell sets off a keg: 3 to each foe, 1 to each of you.",
    fr = "L’écriteau « Magie interdite » est roussi. Tout sort fait sauter un baril : 3 à chaque ennemi, 1 à chacun de vous." },
  sign = { en = "A smell of sulphur, and someone tiptoeing.", fr = "Une odeur de soufre, et des pas très prudents." },
  room = "fight", tribe = "goblin", depths = { 1, 2 },
  on_casts = function(scene)
    scene:play { say = { en = "A keg goes up.", fr = "Un baril saute." },
      steps = { { who = "foes", hurt = 3 }, { who = "party", hurt = 1 } } }
  end,
  reward = { give = "bomb" },
}

encounter "frozen_lake" {
  name = { en = "The frozen lake", fr = "Le lac gelé" },
  text = { en = "Nobody stands firm here, and everybody slides beautifully: −6 to block, +6 to dodge.",
    fr = "Ici personne ne tient debout, et tout le monde glisse à merveille : −6 au blocage, +6 à l’esquive." },
  sign = { en = "Claws, skidding.", fr = "Des griffes qui dérapent." },
  room = "fight", tribe = "beast",
  on_roll = function(_, roll)
    if roll.activity == "block" then
      roll.goal = roll.goal - 6
    elseif roll.activity == "dodge" then
      roll.goal = roll.goal + 6
    end
  end,
}

encounter "wash_house" {
  name = { en = "The wash-house", fr = "Le lavoir" },
  text = { en = "Even brigands have a laundry day, and they hate to be seen at it. Steam and wet sheets: −6 to shoot.",
    fr = "Même les brigands font leur lessive, et détestent qu’on les y voie. Vapeur et draps mouillés : −6 au tir." },
  sign = { en = "Soap, of all things.", fr = "Du savon, contre toute attente." },
  room = "fight", tribe = "brigand", depths = { 1, 2 },
  on_roll = function(_, roll)
    if roll.activity == "attack" and roll.characteristic == "dexterity" then
      roll.goal = roll.goal - 6
    end
  end,
  reward = { say = { en = "They never empty their pockets.", fr = "Ils ne vident jamais leurs poches." },
    run = function() game:treasure(15) end },
}

encounter "narrow_bridge" {
  name = { en = "The narrow bridge", fr = "La passerelle" },
  text = { en = "The handrail was in the next budget. A critical hit in melee sends a foe over the edge.",
    fr = "La rambarde était prévue au prochain budget. Un critique au contact envoie un ennemi dans le vide." },
  sign = { en = "A scream, getting fainter.", fr = "Un cri, de plus en plus lointain." },
  room = "fight", share = 115,
  on_damages = function(_, blow)
    if blow.critical and blow.melee and blow.target.side == "foes" then
      game:say({ en = "{target} takes the short way down.", fr = "{target} descend par le plus court." }, blow)
      blow.amount = math.max(blow.amount, blow.target.hp + blow.target.armor)
    end
  end,
}

encounter "echoing_dome" {
  name = { en = "The echoing dome", fr = "Le dôme aux échos" },
  text = { en = "Every word comes back louder, and brings the wildlife with it. Spells are 2 levels stronger.",
    fr = "Chaque mot revient plus fort, et ramène la faune avec lui. Les sorts gagnent 2 niveaux." },
  sign = { en = "Your own voices, a little early.", fr = "Vos propres voix, un peu en avance." },
  room = "fight", tribe = "beast", share = 115,
  on_casts = function(_, casting) casting.level = casting.level + 2 end,
}

encounter "dormitory" {
  name = { en = "The dormitory", fr = "Le dortoir" },
  text = { en = "There are far too many of them, but they will need a turn to find their boots.",
    fr = "Ils sont bien trop nombreux, mais il leur faudra un tour pour trouver leurs bottes." },
  sign = { en = "Snoring, in four parts.", fr = "Des ronflements à quatre voix." },
  room = "fight", tribe = "brigand", share = 135,
  on_fight_start = function(scene) scene:play { who = "foes", apply = "stunned" } end,
}

encounter "goblin_arena" {
  name = { en = "The arena", fr = "L’arène" },
  text = { en = "You are the second half of the bill. The crowd throws 5 gold for a critical hit, and a turnip for a miss.",
    fr = "Vous passez en seconde partie. Le public jette 5 or pour un coup critique, et un navet pour un coup raté." },
  sign = { en = "Booing.", fr = "Des huées." },
  room = "fight", tribe = "goblin", depths = { 2, 3 },
  on_rolled = function(_, roll)
    if roll.activity == "attack" and roll.critical then
      game:treasure(5)
    elseif roll.activity == "attack" and not roll.success then
      game:say({ en = "A turnip finds {creature}.", fr = "Un navet trouve {creature}." }, roll)
      roll.creature:hurt(1)
    end
  end,
}

encounter "cistern" {
  name = { en = "The cistern", fr = "La citerne" },
  text = { en = "The door shuts and the water rises. The residents gave up breathing long ago; you have three rounds.",
    fr = "La porte se ferme et l’eau monte. Les occupants ne respirent plus depuis longtemps ; vous avez trois tours." },
  sign = { en = "Gurgling pipes.", fr = "Des tuyaux qui gargouillent." },
  room = "fight", tribe = "undead", depths = { 2, 3 }, share = 90,
  triggers = { { every = 1, when = function() return game.round > 3 end,
    say = { en = "The water is over your heads.", fr = "L’eau vous passe par-dessus la tête." }, who = "party", hurt = 2 } },
}

encounter "reading_room" {
  name = { en = "The reading room", fr = "La salle de lecture" },
  text = { en = "The readers are dead, and want quiet. Whoever casts a spell is shushed, and loses a turn.",
    fr = "Les lecteurs sont morts, et veulent du calme. Qui lance un sort se fait gronder, et perd un tour." },
  sign = { en = "A page turns.", fr = "Une page se tourne." },
  room = "fight", tribe = "undead", depths = { 2, 3 }, share = 90,
  on_casts = function(_, casting)
    game:say({ en = "“Shhh!”", fr = "« Chut ! »" })
    casting.caster:apply("stunned")
  end,
  reward = { say = { en = "This one is long overdue.",
    fr = "Celui-ci aurait dû être rendu depuis longtemps." }, give = "scroll_lightning" },
}

encounter "shallow_graves" {
  name = { en = "The shallow graves", fr = "Les tombes bâclées" },
  text = { en = "The gravedigger was paid by the grave. The first two to fall will not stay down.",
    fr = "Le fossoyeur était payé à la tombe. Les deux premiers à tomber ne resteront pas couchés." },
  sign = { en = "Fresh earth, moving.", fr = "De la terre fraîche, qui remue." },
  room = "fight", tribe = "undead", depths = { 2, 3 }, share = 85,
  fields = { encores = 2 },
  on_hurt = function(scene, wound)
    if wound.target.side == "foes" and wound.target.hp == 0 and scene.encores > 0 then
      scene.encores = scene.encores - 1
      game:say({ en = "{target} thinks better of it.", fr = "{target} se ravise." }, wound)
      wound.target:heal(4)
    end
  end,
}

encounter "strong_room" {
  name = { en = "The strongroom", fr = "La chambre forte" },
  text = { en = "One small box, and a great many guards. It must be a very good box.",
    fr = "Un tout petit coffret, et beaucoup de gardes. Ce doit être un très bon coffret." },
  sign = { en = "Many boots, and a glint of treasure.", fr = "Beaucoup de bottes, et l’éclat d’un trésor." },
  room = "fight", depths = { 2, 3 }, share = 125,
  reward = function() game:offer_treasure(2) end,
}
