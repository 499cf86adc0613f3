// One creature's panel: how it stands, what can be done to it, and its sheet.

/** @import { Table } from "./table.js" */
import { emblem } from "./art.js";
import { fill, h, redraw } from "./dom.js";
import { drawSheet } from "./lines.js";
import { condition } from "./roster.js";
import { creatureOf } from "./seats.js";
import { toolGrid } from "./toolbox.js";
import { creatureTools } from "./tools.js";

/** @param {Table} table @param {string} id */
export function showCreature(table, id) {
  const summary = h("div", { class: "summary" });
  const tools = h("div");
  const sheet = h("div");
  const fetchSheet = async () => {
    const found = (await table.send(`/sheet ${id}`))?.lines.find((line) => line.sheet)?.sheet;
    fill(sheet, found && drawSheet(found));
  };
  const refresh = () => {
    const creature = creatureOf(table.view, id);
    if (!creature) return table.panel.close();
    const offered = creatureTools(table.view, creature);
    redraw(tools, offered, () => [toolGrid(table, offered, creature.name)]);
    if (redraw(summary, creature, () => [emblem(creature), h("div", {}, condition(creature))])) fetchSheet();
  };
  table.panel.open(creatureOf(table.view, id)?.name ?? id, summary, tools, sheet);
  table.panel.refresh = refresh;
  refresh();
}
