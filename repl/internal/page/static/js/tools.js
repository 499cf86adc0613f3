// Every button that stands for a command. To add one, add an entry: toolbox.js draws it and asks for its fields.

import { showHint, showInvitation, showLinks, showRoller } from "./panels.js";
import { isGM, isPlayer, mayAnswer, playerOf, runsTheGame } from "./seats.js";
/** @import { Catalogue, Creature, Listed, Player, View } from "./types.js" */
/** @import { Icon } from "./art.js" */
/** @import { Table } from "./table.js" */
import { chime } from "./signal.js";
import { otherLanguage, quoted, t } from "./words.js";

/**
 * @typedef {object} Field
 * @property {string} label
 * @property {"text" | "number" | "flag" | "pick"} type A pick comes last, and choosing from it plays the line.
 * @property {string} [initial]
 * @property {string[]} [presets] Values that play the line at one tap.
 * @property {Listed[] | keyof Catalogue | ((table: Table) => Promise<Listed[] | undefined>)} [from] What a pick offers.
 *
 * @typedef {object} Tool
 * @property {Icon} icon
 * @property {string} label
 * @property {string | ((...values: string[]) => string)} [line] What it sends, given its fields. An unticked flag is "".
 * @property {Field[]} [fields]
 * @property {string} [confirm] A question to ask first.
 * @property {(table: Table) => unknown} [open] What it does, if it is more than a line.
 *
 * @typedef {(Tool | false | undefined)[]} Tools One that does not apply is false.
 */

/** @returns {Field} */
const amount = () => ({
  type: "text",
  label: t("How much? A number or dice", "Combien ? Un nombre ou des dés"),
  presets: ["1", "2", "3", "4", "5", "6", "8", "10", "1d6", "2d6"],
});

/** @param {string} example @returns {Field} */
const changes = (example) => ({ type: "text", label: t(`Numbers, as in ${example}`, `Valeurs, comme ${example}`) });

/** @param {Field["from"]} from @returns {Field} */
const pick = (from) => ({ type: "pick", label: t("Search", "Chercher"), from });

/** @param {string} id @returns {Field["from"]} */
const movesOf = (id) => async (table) => {
  /** @type {Listed[] | undefined} */
  const moves = await table.fetch(`menu?who=${encodeURIComponent(id)}`);
  // Leaving a rest is no creature's move.
  return moves?.filter((move) => !(table.view.table.resting && move.id === "next"));
};

/** @param {Table} table */
async function games(table) {
  /** @type {{ completions: string[] } | undefined} */
  const found = await table.fetch("complete?line=/game+");
  return found?.completions.map((id) => ({ id, name: id }));
}

/** @param {View} view @param {Creature} creature @returns {Tools} */
export function creatureTools(view, { id, unseen, side, attached }) {
  const borne = attached.map((name) => ({ id: quoted(name.replace(/ \(\d+\)$/, "")), name }));
  const gm = isGM(view);
  const players = view.table.players.map(({ name }) => ({ id: quoted(name), name }));
  const mayControl = gm || (runsTheGame(view) && side !== "foes");
  const player = playerOf(view, id);
  // Between fights the menu is one creature's, even for a seat that plays several.
  const plays = gm || view.seat.plays.includes(id);
  const mayAct = plays && side === "party" && view.status.order.length === 0 && mayAnswer(view) && view.ask?.who !== id;
  return [
    isPlayer(view) && view.table.free.includes(id) && { icon: "person", label: t("Play this one", "L’incarner"), line: `/claim ${id}` },
    mayAct && { icon: "next", label: t("Act", "Agir"), fields: [pick(movesOf(id))], line: (move) => `${id}: ${move}` },
    gm && { icon: "sword", label: t("Hurt", "Blesser"), fields: [amount()], line: (n) => `/hurt ${id} ${n}` },
    gm && { icon: "heart", label: t("Heal", "Soigner"), fields: [amount()], line: (n) => `/heal ${id} ${n}` },
    gm && { icon: "gift", label: t("Give", "Donner"), fields: [pick("things")], line: (thing) => `/give ${id} ${thing}` },
    gm && {
      icon: "flag",
      label: t("Mark", "Marquer"),
      fields: [
        { type: "text", label: t("Condition", "État") },
        { type: "text", label: t("Turns, if it wears off", "Tours, s’il se dissipe") },
        changes("FIELD=-1"),
      ],
      line: (name, turns, changed) => `/mark ${id} ${quoted(name)} ${turns && `turns=${turns}`} ${changed}`,
    },
    gm &&
      attached.length > 0 && {
        icon: "undo",
        label: t("Unmark", "Démarquer"),
        fields: [pick(borne)],
        line: (name) => `/unmark ${id} ${name}`,
      },
    gm && {
      icon: "gift",
      label: t("Story object", "Objet de l’histoire"),
      fields: [{ type: "text", label: t("Name", "Nom") }],
      line: (name) => `/item ${id} ${quoted(name)}`,
    },
    gm && !unseen && { icon: "hidden", label: t("Hide", "Cacher"), line: `/hide ${id}` },
    gm && unseen && { icon: "eye", label: t("Reveal", "Révéler"), line: `/reveal ${id}` },
    gm && view.status.order.length > 0 && { icon: "next", label: t("Give the turn", "Donner le tour"), line: `/turn ${id}` },
    gm && {
      icon: "person",
      label: t("Seat", "Confier"),
      fields: [pick([...players, { id: "nobody", name: t("Nobody", "Personne") }])],
      line: (name) => `/seat ${name} ${id}`,
    },
    player &&
      view.seat.role !== "watcher" &&
      !view.seat.plays.includes(id) && {
        icon: "talk",
        label: t("Whisper", "Chuchoter"),
        fields: [{ type: "text", label: t(`To ${player.name}`, `À ${player.name}`) }],
        line: (words) => `/whisper ${id} ${words}`,
      },
    mayControl && { icon: "bot", label: t("A bot plays", "Un bot joue"), line: `/control ${id} auto` },
    mayControl && { icon: "person", label: t("A person plays", "Un humain joue"), line: `/control ${id} manual` },
    gm && { icon: "close", label: t("Remove", "Retirer"), line: `/remove ${id}` },
  ];
}

/** @returns {Tool} */
function endScene() {
  const outcomes = [
    { id: "won", name: t("Won, with its reward", "Gagnée, avec sa récompense") },
    { id: "fled", name: t("Fled", "Fuite") },
    { id: "lost", name: t("Lost", "Perdue") },
  ];
  return { icon: "flag", label: t("End the scene", "Finir la scène"), fields: [pick(outcomes)], line: (outcome) => `/next ${outcome}` };
}

/** @returns {Tool} */
const newGame = () => ({ icon: "redo", label: t("New game", "Nouvelle partie"), fields: [pick(games)], line: (game) => `/game ${game}` });

/** The GM's, for the scene under way. @param {View} view @returns {Tools} */
export function sceneTools({ table, status }) {
  return [
    {
      icon: "plus",
      label: t("Spawn", "Ajouter"),
      fields: [
        { type: "number", label: t("How many", "Combien"), initial: "1" },
        { type: "flag", label: t("Unseen", "Invisible") },
        pick("creatures"),
      ],
      line: (count, unseen, id) => `/spawn ${id} ${count}${unseen && " unseen=true"}`,
    },
    {
      icon: "plus",
      label: t("Make up a foe", "Inventer un ennemi"),
      fields: [{ type: "text", label: t("Name", "Nom") }, changes("FIELD=12")],
      line: (name, numbers) => `/spawn blank ${name && `as=${quoted(name)}`} ${numbers}`,
    },
    { icon: "undo", label: t("Undo", "Annuler"), line: "/undo" },
    { icon: "redo", label: t("Redo", "Refaire"), line: "/redo" },
    table.resting ? { icon: "next", label: t("Next scene", "Scène suivante"), line: "/next" } : endScene(),
    { icon: "map", label: t("Encounter", "Rencontre"), fields: [pick("encounters")], line: (id) => `/encounter ${id}` },
    { icon: "map", label: t("Route", "Parcours"), line: "/route" },
    status.order.length === 0 && { icon: "sword", label: t("Fight", "Combat"), line: "/fight" },
    {
      icon: "hidden",
      label: t("Secret roll", "Jet secret"),
      fields: [{ type: "text", label: t("Dice", "Dés"), presets: ["1d6", "2d6", "1d20", "1d100"] }],
      line: (dice) => `/secret /roll ${dice}`,
    },
  ];
}

/** The GM's, for the whole evening. @param {View} view @returns {Tools} */
export function tableTools({ table }) {
  const rollers = [
    { id: "auto", name: t("The machine rolls", "La machine lance") },
    { id: "ask players", name: t("Players roll real dice", "Les joueurs lancent de vrais dés") },
    { id: "ask", name: t("Everyone rolls real dice", "Tout le monde lance de vrais dés") },
  ];
  return [
    { icon: "link", label: t("Invite", "Inviter"), open: showLinks },
    table.rough
      ? { icon: "heart", label: t("Show exact health", "Santé en chiffres"), line: "/show exact" }
      : { icon: "heart", label: t("Show rough health", "Santé en mots"), line: "/show rough" },
    table.pace === "manual"
      ? { icon: "next", label: t("Chain the scenes", "Enchaîner les scènes"), line: "/pace auto" }
      : { icon: "pause", label: t("Rest after scenes", "Pause entre les scènes"), line: "/pace manual" },
    { icon: "die", label: t("Real dice", "Vrais dés"), fields: [pick(rollers)], line: (who) => `/dice ${who}` },
    { icon: "eye", label: t("See as a watcher", "Voir en spectateur"), open: (at) => at.seeAs("watcher", t("a watcher", "un spectateur")) },
    { icon: "lock", label: table.locked ? t("Unlock", "Rouvrir") : t("Lock", "Fermer la table"), line: "/lock" },
    { icon: "download", label: t("Recap", "Résumé"), open: (at) => at.download("recap") },
    { icon: "download", label: t("Save", "Sauvegarde"), open: (at) => at.download("save") },
    newGame(),
  ];
}

/** The GM's, for one player. @param {Player} player @returns {Tools} */
export function playerTools({ name }) {
  return [
    { icon: "eye", label: t("See as", "Voir comme"), open: (at) => at.seeAs(name, name) },
    { icon: "link", label: t("New link", "Nouveau lien"), open: (at) => showInvitation(at, name) },
    {
      icon: "door",
      label: t("Kick", "Exclure"),
      confirm: t(`Send ${name} away from the table?`, `Exclure ${name} de la table ?`),
      line: `/kick ${quoted(name)}`,
    },
  ];
}

/** @returns {Tool} */
export const roller = () => ({ icon: "die", label: t("Dice", "Dés"), open: showRoller });

/** @returns {Tool} */
export const hint = () => ({ icon: "hint", label: t("Hint", "Conseil"), open: showHint });

/** Everyone's menu. @param {Table} table @returns {Tools} */
export function menuTools({ view, joinAgain }) {
  const { ask } = view;
  const plays = view.seat.role !== "watcher";
  const moves = ask && mayAnswer(view) && !ask.draft ? ask.options.map((id, i) => ({ id, name: ask.labels[i] })) : [];
  return [
    plays && !view.table.ironman && { icon: "undo", label: t("Undo", "Annuler"), line: "/undo" },
    isGM(view) && hint(),
    moves.length > 0 && { icon: "odds", label: t("Odds", "Chances"), fields: [pick(moves)], line: (move) => `/odds ${move}` },
    { icon: "die", label: t("Last roll", "Dernier jet"), line: "/why" },
    isPlayer(view) && runsTheGame(view) && !view.over && !view.table.resting && endScene(),
    isPlayer(view) && runsTheGame(view) && newGame(),
    { icon: "sheet", label: t("Rules", "Règles"), line: "/help rules" },
    { icon: "help", label: t("Commands", "Commandes"), line: "/help all" },
    { icon: "globe", label: otherLanguage().name, line: `/lang ${otherLanguage().id}` },
    plays && { icon: "bell", label: chime.on ? t("Mute", "Couper le son") : t("Sound on", "Mettre le son"), open: chime.toggle },
    isPlayer(view) && joinAgain && { icon: "person", label: t("Add a player here", "Autre joueur ici"), open: joinAgain },
  ];
}
