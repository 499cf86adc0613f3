package repl

import (
	"strings"

	"rulehost/host"
)

// ending shows how the game ended, with its story, its score and what a friend needs to try it.
func (v *view) ending(lang language, reply host.Reply) {
	v.gap()
	switch reply.Over {
	case "won":
		v.line(v.paint(good.Bold(true), lang.say("*** Victory ***", "*** Victoire ***")))
	case "lost":
		v.line(v.paint(bad.Bold(true), lang.say("*** Defeat ***", "*** Défaite ***")))
	default:
		v.line(v.paint(caution.Bold(true), lang.say("*** Escaped ***", "*** Fuite réussie ***")))
	}
	if ending := reply.Ending; ending != nil {
		v.paragraph(italic, "", strings.Join(ending.Story, " "))
		v.paragraph(strong, "", lang.say("Score: %d.", "Score : %d.", ending.Score)+standing(lang, ending))
		v.seed(lang, ending)
	}
	if v.live && reply.Ending != nil && reply.Ending.Ironman {
		v.paragraph(faint, "", lang.say("/game starts anew and /quit leaves.", "/jeu relance une partie et /quitter ferme le programme."))
	} else if v.live {
		v.paragraph(faint, "", lang.say("/undo takes the last move back, /game starts anew and /quit leaves.",
			"/annuler reprend le dernier coup, /jeu relance une partie et /quitter ferme le programme."))
	}
}

func standing(lang language, ending *host.Ending) string {
	switch {
	case ending.Place == 1:
		return lang.say(" The best so far!", " Le meilleur à ce jour !")
	case ending.Place > 1:
		return lang.say(" Number %d in /records.", " Numéro %d dans /records.", ending.Place)
	case ending.Ruled:
		return lang.say(" The GM had a hand in it, so it is no record.", " Le MJ s’en est mêlé : ce n’est pas un record.")
	}
	return ""
}

func (v *view) seed(lang language, ending *host.Ending) {
	switch {
	case ending.Again != "" && ending.Packs != nil:
		v.paragraph(faint, "", lang.say("For a friend who has %s:", "Pour un ami qui a %s :", strings.Join(ending.Packs, ", ")))
		v.line(ending.Again)
	case ending.Again != "":
		v.line(v.paint(faint, lang.say("For a friend: ", "Pour un ami : ")) + ending.Again)
	case ending.Seed != "":
		v.line(lang.say("Seed: %s", "Graine : %s", ending.Seed))
	}
}
