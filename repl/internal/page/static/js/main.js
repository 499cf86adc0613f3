// Finds the visitor's seat, and keeps them in it.

/** @import { Keys } from "./keys.js" */
import { Client, isWrongKey } from "./api.js";
import { button, fill, h } from "./dom.js";
import { askToJoin, showCutOff, showGate, showNoSeat } from "./gate.js";
import { findKeys, keepPlayer, recall } from "./keys.js";
import { Table } from "./table.js";
import { setLanguage, t } from "./words.js";

/** @param {string} key */
function connect(key) {
  const client = new Client(key);
  client.onReach = (reachable) => reachable || showCutOff();
  return client;
}

/** Loads the page anew for another player, since a Table lasts as long as its page. @param {string} join @param {string} [notice] */
async function joinAnew(join, notice) {
  keepPlayer(await askToJoin(connect(join), notice), join);
  location.reload();
}

/** @param {string} key @param {string} [join] */
async function sit(key, join) {
  const client = connect(key);
  const view = await client.call("view");
  if (view.seat.role === "player") keepPlayer(key, join);
  const table = new Table(client, view, join ? () => joinAnew(join).catch(giveUp) : undefined);
  fill(document.body, table.element);
  return table;
}

/** @param {unknown} error */
function ignoreWrongKey(error) {
  if (!isWrongKey(error)) throw error;
}

/** @param {Keys} keys */
async function enter({ key, join }) {
  if (!join) return key ? (await sit(key)).follow() : showNoSeat(false);
  // With the join key, one whose own key has stopped working can ask for another.
  const table = (key && (await sit(key, join).catch(ignoreWrongKey))) || (await sit(await askToJoin(connect(join)), join));
  await table.follow().catch(ignoreWrongKey);
  await joinAnew(join, t("You no longer have a seat at this table.", "Vous n’avez plus de place à cette table."));
}

/** @param {unknown} error */
function giveUp(error) {
  if (isWrongKey(error)) return showNoSeat(true);
  showGate(
    t("Something went wrong", "Un problème est survenu"),
    h("p", { class: "pitch" }, error instanceof Error ? error.message : ""),
    button("primary", () => location.reload(), t("Back to the table", "Revenir à la table")),
  );
}

setLanguage(recall("localStorage", "language") ?? navigator.language);
addEventListener("hashchange", () => location.reload());
enter(findKeys()).catch(giveUp);
