// Behind the GM's screen: notes, tools and the players.

/** @import { View } from "./types.js" */
/** @import { Table } from "./table.js" */
import { icon } from "./art.js";
import { h, redraw } from "./dom.js";
import { creatureOf } from "./seats.js";
import { toolGrid } from "./toolbox.js";
import { playerTools, sceneTools, tableTools } from "./tools.js";
import { t } from "./words.js";

/** @param {HTMLElement} desk @param {Table} table @param {View} view */
export function showDesk(desk, table, view) {
  const { notes = [], notices = [] } = view;
  const players = view.table.players.map((player) => ({ player, plays: player.plays.map((id) => creatureOf(view, id)?.name ?? id) }));
  desk.setAttribute("aria-label", t("The GM’s tools", "Les outils du MJ"));
  redraw(desk, [notes, notices, players, view.table, view.status.order.length > 0], () => [
    notices.length > 0 &&
      h(
        "div",
        { class: "memo-card notices" },
        h("h2", {}, t("Errors in scripts", "Erreurs de script")),
        notices.map((notice) => h("p", {}, notice)),
      ),
    notes.length > 0 &&
      h(
        "div",
        { class: "memo-card" },
        h("h2", {}, icon("hidden"), t("Notes, for you only", "Notes, pour vous seul")),
        notes.map((note) => h("p", {}, note)),
      ),
    h("h2", {}, t("Scene", "Scène")),
    toolGrid(table, sceneTools(view)),
    h("h2", {}, t("Players", "Joueurs")),
    players.length === 0 &&
      h(
        "p",
        { class: "faint" },
        t("Nobody has joined yet. Invite shows the code to scan.", "Personne pour l’instant. Inviter montre le code à scanner."),
      ),
    players.map(({ player, plays }) =>
      h(
        "div",
        { class: "seat", role: "group", "aria-label": player.name },
        h("p", {}, h("b", {}, player.name), h("small", {}, plays.join(", ") || t("no hero yet", "sans héros"))),
        toolGrid(table, playerTools(player), player.name),
      ),
    ),
    h("h2", {}, "Table"),
    toolGrid(table, tableTools(view)),
  ]);
}
