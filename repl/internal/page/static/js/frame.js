// What surrounds the game: the heading, the bar of shortcuts and the banners.

/** @import { View } from "./types.js" */
/** @import { Table } from "./table.js" */
/** @import { Tools } from "./tools.js" */
import { icon } from "./art.js";
import { showCreature } from "./creature.js";
import { button, h, redraw } from "./dom.js";
import { isGM, isMyMove, isPlayer } from "./seats.js";
import { toolButton, toolGrid } from "./toolbox.js";
import { hint, menuTools, roller } from "./tools.js";
import { t } from "./words.js";

/** @param {HTMLElement} header @param {Table} table @param {View} view */
export function showHeader(header, table, view) {
  const game = { ...view.table.game, name: view.table.game.name || "rulehost" };
  const { role, name } = table.view.seat;
  const seat = { gm: t("GM", "MJ"), player: name, watcher: t("Watching", "Spectateur") }[role];
  const openMenu = () => table.panel.open(game.name, game.text && h("p", { class: "faint" }, game.text), toolGrid(table, menuTools(table)));
  const titles = header.firstElementChild ?? header.appendChild(h("div", { class: "titles" }));
  const menu = header.children[1] ?? header.appendChild(h("div"));
  redraw(titles, [game, view.status.headline], () => [h("h1", {}, game.name), view.status.headline && h("p", {}, view.status.headline)]);
  redraw(menu, [game, seat], () => [
    h(
      "button",
      { type: "button", class: "menu", "data-key": "menu", "aria-label": `Menu, ${seat}`, onclick: openMenu },
      h("span", {}, seat),
      icon("menu"),
    ),
  ]);
  document.title = isMyMove(table.view) ? t(`● Your move · ${game.name}`, `● À vous · ${game.name}`) : game.name;
}

/** @param {HTMLElement} bar @param {Table} table @param {View} view */
export function showShortcuts(bar, table, view) {
  const ownCreature = () => {
    const { seat, ask } = table.view;
    return seat.plays.find((id) => id === ask?.who) ?? seat.plays[0];
  };
  /** @type {Tools} */
  const shortcuts = [
    isPlayer(view) &&
      view.seat.plays.length > 0 && { icon: "sheet", label: t("Sheet", "Fiche"), open: () => showCreature(table, ownCreature()) },
    isGM(view) && { icon: "crown", label: t("GM", "MJ"), open: () => table.element.classList.toggle("at-desk") },
    isGM(view) && { icon: "undo", label: t("Undo", "Annuler"), line: "/undo" },
    { icon: "talk", label: t("Talk", "Parler"), open: () => table.composer.toggle("/say ") },
    roller(),
    isPlayer(view) && !view.table.ironman && hint(),
    { icon: "command", label: t("Command", "Commande"), open: () => table.composer.toggle("") },
  ];
  bar.setAttribute("aria-label", t("Shortcuts", "Raccourcis"));
  redraw(bar, shortcuts, () =>
    shortcuts.map((tool) => {
      const element = tool && toolButton(table, tool);
      if (element) element.classList.add(`for-${tool.icon}`);
      return element;
    }),
  );
}

/** @param {HTMLElement} place @param {Table} table @param {{ cutOff: boolean, seenAs?: string }} state */
export function showBanners(place, table, { cutOff, seenAs }) {
  redraw(place, [cutOff, seenAs], () => [
    cutOff && h("p", { class: "banner" }, t("Cut off from the table. Reconnecting…", "Table injoignable. Reconnexion…")),
    seenAs &&
      h(
        "p",
        { class: "banner seen-as" },
        icon("eye"),
        h("span", {}, t(`You see what ${seenAs} sees.`, `Vous voyez ce que voit ${seenAs}.`)),
        button("", () => table.seeAs(), t("Back", "Retour")),
      ),
  ]);
}
