package session

import (
	"rulehost/host/internal/command"
	"rulehost/host/internal/text"
)

func playerCommands() []*Command {
	return []*Command{
		{Name: "help", French: "aide", Usage: "[TOPIC]", For: Watcher, Anytime: true, Run: helpCommand,
			Help: text.T("What can be typed, or more on a word. Try /help rules.", "Ce qui se tape, ou un mot en détail. Essayez /aide règles.")},
		{Name: "status", French: "etat", For: Watcher, Run: statusCommand,
			Help: text.T("Where everyone stands.", "Où en est chacun.")},
		{Name: "look", French: "regarder", Usage: "[WHO]", For: Watcher, Yields: true, Run: lookCommand,
			Help: text.T("The scene again, or someone in it.", "La scène, ou quelqu’un qui s’y trouve.")},
		{Name: "inventory", French: "inventaire", Usage: "[WHO]", For: Watcher, Yields: true, Run: inventoryCommand,
			Help: text.T("What the party has, or one creature in detail.", "Ce que possède le groupe, ou une créature en détail.")},
		{Name: "sheet", French: "fiche", Usage: "WHO [FILE.html|FILE.md]", For: Watcher, Run: sheetCommand,
			Help: text.T("A character sheet, shown or written.", "Une fiche, affichée ou écrite.")},
		{Name: "list", French: "liste", Usage: "[KIND]", For: Watcher, Run: listCommand,
			Help: text.T("The content of the game.", "Le contenu du jeu.")},
		{Name: "info", French: "info", Usage: "ID", For: Watcher, Run: infoCommand,
			Help: text.T("All about one thing.", "Tout sur une chose.")},
		{Name: "log", French: "journal", Usage: "[N] [FILE.md]", For: Watcher, Run: logCommand,
			Help: text.T("The latest events.", "Les derniers faits.")},
		{Name: "recap", French: "recit", Usage: "[FILE.md|FILE.html]", For: Watcher, Yields: true, Run: recapCommand,
			Help: text.T("The evening so far, written up for the players.", "La soirée jusqu’ici, racontée pour les joueurs.")},
		{Name: "why", French: "pourquoi", For: Watcher, Run: whyCommand,
			Help: text.T("The last roll and damage, taken apart.", "Le dernier jet et les dégâts, en détail.")},
		{Name: "roll", French: "lancer", Usage: "EXPR", For: Player, Run: signed(command.Roll),
			Help: text.T("Rolls dice, such as 2d6+1.", "Lance des dés, comme 2d6+1.")},
		{Name: "odds", French: "chances", Usage: "EXPR|ACTION", For: Watcher, Anytime: true, Run: oddsCommand,
			Help: text.T("The odds of dice, or of an action before you take it.", "Les probabilités de dés, ou d’une action avant de la tenter.")},
		{Name: "hint", French: "conseil", For: Player, Run: hintCommand,
			Help: text.T("The best moves, found by playing ahead.", "Les meilleurs coups, trouvés en jouant la suite.")},
		{Name: "auto", French: "auto", Usage: "[QUESTION] [off]", For: Player, Yields: true, Run: autoCommand,
			Help: text.T("Takes the best answer to a kind of question from now on.", "Prend désormais la meilleure réponse à une sorte de question.")},
		{Name: "say", French: "dire", Usage: "TEXT", For: Player, Run: signed(command.Say),
			Help: text.T("Speaks to the table; the GM narrates.", "Parle à la table ; le MJ, lui, raconte.")},
		{Name: "whisper", French: "chuchoter", Usage: "WHO|gm TEXT", For: Player, Yields: true, Run: whisperCommand,
			Help: text.T("Speaks to one player, and the GM.", "Parle à un seul joueur, et au MJ.")},
		{Name: "back", French: "retour", For: Player, Yields: true, Run: backCommand,
			Help: text.T("Drops the action that you are choosing.", "Abandonne l’action en cours de choix.")},
		{Name: "undo", French: "annuler", Usage: "[N]", For: Player, Run: undoCommand,
			Help: text.T("Takes back the last input.", "Annule la dernière saisie.")},
		{Name: "redo", French: "refaire", Usage: "[N]", For: GM, Run: redoCommand,
			Help: text.T("Puts back what was taken back.", "Rétablit ce qui a été annulé.")},
		{Name: "lang", French: "langue", Usage: "[en|fr]", For: Watcher, Anytime: true, Run: langCommand,
			Help: text.T("English or French.", "Anglais ou français.")},
		{Name: "quit", French: "quitter", For: Watcher, Anytime: true, Run: quitCommand,
			Help: text.T("Leaves.", "Quitte.")},
	}
}

func keepingCommands() []*Command {
	return []*Command{
		{Name: "save", French: "sauver", Usage: "[SAVE]", For: GM, Run: saveCommand,
			Help: text.T("Saves the game, under a name or at a path.", "Sauvegarde la partie, sous un nom ou un chemin.")},
		{Name: "load", French: "charger", Usage: "SAVE", Anytime: true, Run: loadCommand,
			Help: text.T("Goes on from a save.", "Reprend une sauvegarde.")},
		{Name: "saves", French: "sauvegardes", Anytime: true, Run: savesCommand,
			Help: text.T("Lists the saves.", "Liste les sauvegardes.")},
		{Name: "records", French: "records", Anytime: true, Yields: true, Run: recordsCommand,
			Help: text.T("Your best runs.", "Vos meilleures parties.")},
		{Name: "export", French: "exporter", Usage: "WHO|party FILE", Run: exportCommand,
			Help: text.T("Writes a hero, or the whole party, to a file.", "Écrit un héros, ou tout le groupe, dans un fichier.")},
		{Name: "import", French: "importer", Usage: "FILE", Run: importCommand,
			Help: text.T("Brings a hero or a party in from a file.", "Fait venir un héros ou un groupe d’un fichier.")},
		{Name: "bench", French: "banc", Usage: "WHO", For: GM, Run: edit(command.Bench),
			Help: text.T("Sits someone out, or back in.", "Met quelqu’un sur le banc, ou l’en sort.")},
	}
}

func setupCommands() []*Command {
	return []*Command{
		{Name: "game", French: "jeu", Usage: "GAME [name=value…]", For: GM, Cooperative: true, Anytime: true, Run: gameCommand,
			Help: text.T("Starts anew: encounter=, seed=, control=manual, options.", "Recommence : encounter=, seed=, control=manual, options.")},
		{Name: "option", French: "option", Usage: "[NAME VALUE]", For: Watcher, Run: optionCommand,
			Help: text.T("Shows or changes the game's options.", "Montre ou change les options du jeu.")},
		{Name: "pack", French: "pack", Usage: "PATH", Anytime: true, Run: packCommand,
			Help: text.T("Loads homebrew into this game.", "Charge un pack maison dans la partie.")},
		{Name: "reload", French: "recharger", For: GM, Run: reloadCommand,
			Help: text.T("Reads the packs again.", "Relit les packs.")},
	}
}

func gmCommands() []*Command {
	return []*Command{
		{Name: "spawn", French: "ajouter", Usage: "CREATURE [COUNT] [as=NAME] [field=value…]", For: GM, Run: edit(command.Spawn),
			Help: text.T("Brings creatures in; blank is a foe with no trait.", "Fait entrer des créatures ; blank est un ennemi sans trait.")},
		{Name: "remove", French: "retirer", Usage: "WHO", For: GM, Run: edit(command.Remove),
			Help: text.T("Takes someone out.", "Fait sortir quelqu’un.")},
		{Name: "fight", French: "combat", For: GM, Run: edit(command.Fight),
			Help: text.T("Starts a fight with those present.", "Lance un combat entre les présents.")},
		{Name: "encounter", French: "rencontre", Usage: "ENCOUNTER", For: GM, Run: edit(command.Encounter),
			Help: text.T("Moves on to an encounter.", "Passe à une rencontre.")},
		{Name: "next", French: "suite", Usage: "[won|fled|lost]", For: GM, Cooperative: true, Yields: true, Run: edit(command.Next),
			Help: text.T("Moves on from a rest, or ends the scene so.", "Met fin à la pause, ou termine ainsi la scène.")},
		{Name: "pace", French: "rythme", Usage: "manual|auto", For: GM, Yields: true, Run: edit(command.Pace),
			Help: text.T("Has play rest after each scene, or go straight on.", "Marque une pause après chaque scène, ou enchaîne.")},
		{Name: "route", French: "parcours", For: GM, Yields: true, Run: routeCommand,
			Help: text.T("The adventure, and where play stands in it.", "L’aventure, et où en est la partie.")},
		{Name: "turn", French: "tour", Usage: "WHO", For: GM, Run: edit(command.Turn),
			Help: text.T("Ends this turn and begins his.", "Finit ce tour et commence le sien.")},
		{Name: "set", French: "regler", Usage: "WHO.FIELD VALUE", For: GM, Run: edit(command.Set),
			Help: text.T("Changes a field; WHO may be game.", "Change un champ ; QUI peut être game.")},
		{Name: "give", French: "donner", Usage: "WHO THING", For: GM, Run: edit(command.Give),
			Help: text.T("Gives a thing or an effect.", "Donne un objet ou un effet.")},
		{Name: "take", French: "prendre", Usage: "WHO THING", For: GM, Run: edit(command.Take),
			Help: text.T("Takes one away.", "En retire un.")},
		{Name: "mark", French: "marquer", Usage: "WHO TEXT [turns=N] [field=±N…]", For: GM, Yields: true, Run: edit(command.Mark),
			Help: text.T("Attaches a condition that you make up.", "Donne un état de votre invention.")},
		{Name: "unmark", French: "demarquer", Usage: "WHO [MARK]", For: GM, Yields: true, Run: edit(command.Unmark),
			Help: text.T("Takes it off.", "Le retire.")},
		{Name: "item", French: "objet", Usage: "WHO TEXT", For: GM, Yields: true, Run: edit(command.Item),
			Help: text.T("Gives a story object, which takes no slot.", "Donne un objet de l’histoire, qui ne prend pas de place.")},
		{Name: "keep", French: "conserver", Usage: "FILE.lua", Yields: true, Run: keepCommand,
			Help: text.T("Writes what you made up, and the foes present, as a pack.", "Écrit vos inventions et les ennemis présents dans un pack.")},
		{Name: "hurt", French: "blesser", Usage: "WHO EXPR", For: GM, Run: edit(command.Hurt),
			Help: text.T("Deals damage.", "Inflige des dégâts.")},
		{Name: "heal", French: "soigner", Usage: "WHO EXPR", For: GM, Run: edit(command.Heal),
			Help: text.T("Heals.", "Soigne.")},
		{Name: "control", French: "controle", Usage: "WHO|gm manual|auto", For: GM, Cooperative: true, Run: controlCommand,
			Help: text.T("Hands a part to a person or the machine.", "Confie un rôle à quelqu’un ou à la machine.")},
		{Name: "dice", French: "des", Usage: "FACE…|ask|ask players|auto", For: GM, Run: edit(command.Dice),
			Help: text.T("Fixes the next dice, or has people roll real ones.", "Fixe les prochains dés, ou fait lancer de vrais dés.")},
		{Name: "sim", French: "simuler", Usage: "[RUNS]", For: GM, Run: simCommand,
			Help: text.T("Has bots play on from here, many times.", "Fait jouer la suite par des bots, de nombreuses fois.")},
		{Name: "rate", French: "evaluer", Usage: "ID", For: GM, Yields: true, Run: rateCommand,
			Help: text.T("Says whether a thing or a creature is weak, fair or strong.", "Dit si un objet ou une créature est faible, équilibré ou fort.")},
		{Name: "reseed", French: "secouer", Usage: "[SEED]", For: GM, Run: reseedCommand,
			Help: text.T("Makes the dice to come different.", "Change les dés à venir.")},
		{Name: "lua", French: "lua", Usage: "CODE", For: GM, Run: luaCommand,
			Help: text.T("Runs Lua on the live game.", "Exécute du Lua sur la partie.")},
		{Name: "run", French: "executer", Usage: "FILE", Run: runFileCommand,
			Help: text.T("Runs a .lua file on the live game.", "Exécute un fichier .lua sur la partie.")},
	}
}

func seatCommands() []*Command {
	return []*Command{
		{Name: "as", French: "comme", Usage: "WHO|watcher|gm", Anytime: true, Keyboard: true, Yields: true, Run: asCommand,
			Help: text.T("Takes another seat, and sees only what it does.", "Prend une autre place, et ne voit que ce qu’elle voit.")},
		{Name: "note", French: "noter", Usage: "[TEXT]", For: GM, Yields: true, Run: noteCommand,
			Help: text.T("Writes a note for the GM, or shows this scene's.", "Écrit une note pour le MJ, ou montre celles de la scène.")},
		{Name: "secret", French: "secret", Usage: "LINE", For: GM, Yields: true, Run: secretCommand,
			Help: text.T("Plays a line that only the GM sees.", "Joue une ligne que seul le MJ voit.")},
		{Name: "hide", French: "cacher", Usage: "WHO", For: GM, Yields: true, Run: edit(command.Hide),
			Help: text.T("Makes a creature unseen.", "Rend une créature invisible.")},
		{Name: "reveal", French: "reveler", Usage: "WHO", For: GM, Yields: true, Run: edit(command.Reveal),
			Help: text.T("Brings it into sight.", "La montre à tous.")},
		{Name: "show", French: "montrer", Usage: "rough|exact", For: GM, Yields: true, Run: edit(command.Show),
			Help: text.T("Gives players the health of foes in words, or in figures.", "Donne aux joueurs la santé des ennemis en mots, ou en chiffres.")},
	}
}

func sharingCommands() []*Command {
	return []*Command{
		{Name: "share", French: "partager", Usage: "[gm] [lan|HOST:PORT]", Yields: true,
			Help: text.T("Opens this game to friends, in their browsers.", "Ouvre cette partie aux amis, dans leur navigateur.")},
		{Name: "join", French: "rejoindre", Usage: "NAME", Yields: true, Anytime: true, Run: joinCommand,
			Help: text.T("Takes a player's seat at your own table.", "Prend une place de joueur à votre propre table.")},
		{Name: "claim", French: "incarner", Usage: "WHO", For: Player, Yields: true, Run: claimCommand,
			Help: text.T("Takes a free member of the party as your own.", "Prend pour vous un membre libre du groupe.")},
		{Name: "seats", French: "places", For: GM, Anytime: true, Yields: true, Run: seatsCommand,
			Help: text.T("Who has joined, and whom they play.", "Qui est à la table, et qui joue qui.")},
		{Name: "seat", French: "placer", Usage: "PLAYER WHO", For: GM, Yields: true, Run: seatCommand,
			Help: text.T("Gives a creature to a player, or to nobody.", "Confie une créature à un joueur, ou à personne.")},
		{Name: "links", French: "liens", Usage: "[gm|new]", For: GM, Anytime: true, Yields: true,
			Help: text.T("Shows the links, or the GM's; new ends the old ones.", "Montre les liens, ou celui du MJ ; new annule les anciens.")},
		{Name: "invite", French: "inviter", Usage: "PLAYER", For: GM, Anytime: true, Yields: true,
			Help: text.T("A new link for a player whose phone died.", "Un nouveau lien pour un joueur dont le téléphone a lâché.")},
		{Name: "kick", French: "exclure", Usage: "PLAYER", For: GM, Anytime: true, Yields: true,
			Help: text.T("Sends a player away.", "Renvoie un joueur.")},
		{Name: "lock", French: "verrouiller", Usage: "[on|off]", For: GM, Anytime: true, Yields: true,
			Help: text.T("Lets nobody else join, or lets them again.", "Ferme la table aux nouveaux venus, ou la rouvre.")},
	}
}
